func minFlips(mat [][]int) int {
	rows, cols := len(mat), len(mat[0])
	best := -1
	for mask := 0; mask < 1<<uint(rows*cols); mask++ {
		var grid [5][5]int
		for r := range mat {
			for c, v := range mat[r] {
				grid[r+1][c+1] = v
			}
		}
		flips := 0
		for k := 0; k < rows*cols; k++ {
			if (mask>>uint(k))&1 == 0 {
				continue
			}
			r, c := k/cols+1, k%cols+1
			grid[r-1][c] ^= 1
			grid[r+1][c] ^= 1
			grid[r][c-1] ^= 1
			grid[r][c+1] ^= 1
			flips++
		}
		ones := 0
		for r := 1; r <= rows; r++ {
			for c := 1; c <= cols; c++ {
				ones += grid[r][c]
			}
		}
		if ones == 0 && (best == -1 || flips < best) {
			best = flips
		}
	}
	return best
}
