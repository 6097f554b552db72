func countRoutes(arr []int) int {
	const mod = 1000000007
	n := len(arr)
	where := map[int][]int{}
	for i, v := range arr {
		where[v] = append(where[v], i)
	}
	depth := make([]int, n)
	count := make([]int, n)
	depth[0], count[0] = 1, 1
	frontier := []int{0}
	for level := 2; depth[n-1] == 0; level++ {
		var next []int
		add := func(j, c int) {
			if depth[j] == 0 {
				depth[j] = level
				next = append(next, j)
			}
			if depth[j] == level {
				count[j] += c
			}
		}
		sums := map[int]int{}
		for _, i := range frontier {
			sums[arr[i]] += count[i]
			for _, j := range []int{i - 1, i + 1} {
				if j >= 0 && j < n && arr[j] != arr[i] {
					add(j, count[i])
				}
			}
		}
		for v, c := range sums {
			for _, j := range where[v] {
				add(j, c)
			}
			delete(where, v)
		}
		frontier = next
	}
	return count[n-1]
}
