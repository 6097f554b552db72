func minJumps(arr []int) int {
	groups := map[int][]int{}
	jumps := make([]int, len(arr))
	for index, value := range arr {
		groups[value] = append(groups[value], index)
		jumps[index] = -1
	}

	jumps[0] = 0
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		index := queue[0]
		targets := append(groups[arr[index]], index-1, index+1)
		// Once used, a group has nothing more to offer, so it is dropped.
		delete(groups, arr[index])
		for _, target := range targets {
			if target >= 0 && target < len(arr) && jumps[target] == -1 {
				jumps[target] = jumps[index] + 1
				queue = append(queue, target)
			}
		}
	}
	return jumps[len(arr)-1]
}
