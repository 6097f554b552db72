func minFlips(mat [][]int) int {
	m, n := len(mat), len(mat[0])
	flip := func(r, c int) {
		for _, d := range [][2]int{{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			y, x := r+d[0], c+d[1]
			if y >= 0 && y < m && x >= 0 && x < n {
				mat[y][x] ^= 1
			}
		}
	}
	best := -1
	var try func(k, used int)
	try = func(k, used int) {
		if k == m*n {
			for _, row := range mat {
				for _, v := range row {
					if v == 1 {
						return
					}
				}
			}
			if best < 0 || used < best {
				best = used
			}
			return
		}
		try(k+1, used)
		flip(k/n, k%n)
		try(k+1, used+1)
	}
	try(0, 0)
	return best
}
