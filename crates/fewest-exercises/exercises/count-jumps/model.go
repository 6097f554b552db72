const modulus = 1_000_000_007

func countRoutes(arr []int) int {
	last := len(arr) - 1
	groups := map[int][]int{}
	for index, value := range arr {
		groups[value] = append(groups[value], index)
	}

	// Each index of the current level, with its number of shortest routes.
	level := map[int]int{0: 1}
	seen := make([]bool, len(arr))
	for {
		if routes, arrived := level[last]; arrived {
			return routes
		}
		for index := range level {
			seen[index] = true
		}
		next, totals := map[int]int{}, map[int]int{}
		for index, routes := range level {
			totals[arr[index]] = (totals[arr[index]] + routes) % modulus
			for _, step := range []int{index - 1, index + 1} {
				// An equal neighbour is counted with its group.
				if step >= 0 && step <= last && !seen[step] && arr[step] != arr[index] {
					next[step] = (next[step] + routes) % modulus
				}
			}
		}
		for value, total := range totals {
			for _, member := range groups[value] {
				if !seen[member] {
					next[member] = (next[member] + total) % modulus
				}
			}
			delete(groups, value)
		}
		level = next
	}
}
