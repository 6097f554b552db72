func minJumps(arr []int) int {
	n := len(arr)
	same := make(map[int][]int)
	for i, v := range arr {
		same[v] = append(same[v], i)
	}
	seen := make([]bool, n)
	seen[0] = true
	level := []int{0}
	for steps := 0; ; steps++ {
		next := []int{}
		for _, i := range level {
			if i == n-1 {
				return steps
			}
			for _, j := range same[arr[i]] {
				if !seen[j] {
					seen[j] = true
					next = append(next, j)
				}
			}
			delete(same, arr[i])
			if !seen[i+1] {
				seen[i+1] = true
				next = append(next, i+1)
			}
			if !seen[i-1] {
				seen[i-1] = true
				next = append(next, i-1)
			}
		}
		level = next
	}
}
