func countRoutes(arr []int) int {
	const mod = 1000000007
	n := len(arr)
	byValue := map[int][]int{}
	for i, v := range arr {
		byValue[v] = append(byValue[v], i)
	}
	level := make([]int, n)
	routes := make([]int, n)
	level[0], routes[0] = 1, 1
	current := []int{0}
	for depth := 2; len(current) > 0; depth++ {
		var next []int
		reach := func(j, count int) {
			if level[j] != 0 && level[j] < depth {
				return
			}
			if level[j] == 0 {
				level[j] = depth
				next = append(next, j)
				routes[j] = (routes[j] + count) % mod
			}
		}
		sums := map[int]int{}
		for _, i := range current {
			sums[arr[i]] += routes[i]
			if i > 0 && arr[i-1] != arr[i] {
				reach(i-1, routes[i])
			}
			if i < n-1 && arr[i+1] != arr[i] {
				reach(i+1, routes[i])
			}
		}
		for v, total := range sums {
			for _, j := range byValue[v] {
				reach(j, total)
			}
			delete(byValue, v)
		}
		current = next
	}
	return routes[n-1]
}
