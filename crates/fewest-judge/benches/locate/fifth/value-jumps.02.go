func minJumps(arr []int) int {
	n := len(arr)
	same := make(map[int][]int)
	for i, v := range arr {
		same[v] = append(same[v], i)
	}
	seen := make([]bool, n)
	seen[0] = true
	type item struct{ at, steps int }
	queue := []item{{0, 0}}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		if cur.at == n-1 {
			return cur.steps
		}
		moves := append([]int{cur.at - 1, cur.at + 1}, same[arr[cur.at]]...)
		delete(same, cur.at)
		for _, j := range moves {
			if j >= 0 && j < n && !seen[j] {
				seen[j] = true
				queue = append(queue, item{j, cur.steps + 1})
			}
		}
	}
	return -1
}
