func snakesAndLadders(board [][]int) int {
	n := len(board)
	goal := n * n

	// Unfold the grid, so that track[tile] is that tile's cell.
	track := make([]int, goal+1)
	for tile := 1; tile <= goal; tile++ {
		height, along := (tile-1)/n, (tile-1)%n
		if height%2 == 1 {
			along = n - 1 - along
		}
		track[tile] = board[n-1-height][along]
	}

	turns := map[int]int{1: 0}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		tile := queue[0]
		if tile == goal {
			return turns[tile]
		}
		for landing := tile + 1; landing <= tile+6 && landing <= goal; landing++ {
			end := track[landing]
			if end == -1 {
				end = landing
			}
			if _, seen := turns[end]; !seen {
				turns[end] = turns[tile] + 1
				queue = append(queue, end)
			}
		}
	}
	return -1
}
