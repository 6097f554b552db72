func minJumps(arr []int) int {
	groups, largest := map[int][]int{}, 0
	jumps := make([]int, len(arr))
	for index := range arr {
		if arr[index] < 0 {
			arr[index] = -arr[index]
		}
		if arr[index] > largest {
			largest = arr[index]
		}
		groups[arr[index]] = append(groups[arr[index]], index)
		jumps[index] = -1
	}

	jumps[0] = 0
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		index, value := queue[0], arr[queue[0]]
		targets := append(groups[0], index-1, index+1)
		delete(groups, 0)
		// If this group has been dropped, so have those of all its multiples.
		if groups[value] != nil {
			for multiple := value; multiple <= largest; multiple += value {
				if group := groups[multiple]; group != nil {
					targets = append(targets, group...)
					delete(groups, multiple)
				}
			}
		}
		for _, target := range targets {
			if target >= 0 && target < len(arr) && jumps[target] == -1 {
				jumps[target] = jumps[index] + 1
				queue = append(queue, target)
			}
		}
	}
	return jumps[len(arr)-1]
}
