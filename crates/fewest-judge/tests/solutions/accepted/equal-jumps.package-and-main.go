// Package leetcode has my solutions.
package leetcode

import (
	"fmt"
)

type pile struct{ Items []int }

func MinJumps(arr []int) int {
	list := pile{arr}
	if len(list.Items) == 1 {
		return 0
	}
	return map[bool]int{true: 1, false: -1}[arr[0] == arr[len(arr)-1]]
}

func main() {
	fmt.Println("never", 1/MinJumps([]int{1}))
}
