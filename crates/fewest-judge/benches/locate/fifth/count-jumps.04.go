func countRoutes(arr []int) int {
	const mod = 1000000007
	n := len(arr)
	ways := make([]int, n)
	groups := map[int][]int{}
	for i, v := range arr {
		groups[v] = append(groups[v], i)
	}
	layer := make([]int, n)
	layer[0] = 1
	frontier := []int{0}
	for d := 2; len(frontier) > 0; d++ {
		var next []int
		visit := func(j, w int) {
			if layer[j] == 0 {
				layer[j] = d
				next = append(next, j)
			}
			if layer[j] == d {
				ways[j] = (ways[j] + w) % mod
			}
		}
		sums := map[int]int{}
		for _, i := range frontier {
			sums[arr[i]] += ways[i]
			for _, j := range []int{i - 1, i + 1} {
				if j >= 0 && j < n && arr[j] != arr[i] {
					visit(j, ways[i])
				}
			}
		}
		for v, w := range sums {
			for _, j := range groups[v] {
				visit(j, w)
			}
			delete(groups, v)
		}
		frontier = next
	}
	return ways[n-1]
}
