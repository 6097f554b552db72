func toggle(mat [][]int, r, c int) {
	if r > 0 {
		mat[r-1][c] ^= 1
	}
	if r+1 < len(mat) {
		mat[r+1][c] ^= 1
	}
	if c > 0 {
		mat[r][c-1] ^= 1
	}
	if c+1 < len(mat[0]) {
		mat[r][c+1] ^= 1
	}
}

func search(mat [][]int, k int) int {
	cols := len(mat[0])
	if k == len(mat)*cols {
		for _, row := range mat {
			for _, v := range row {
				if v != 0 {
					return 100
				}
			}
		}
		return 0
	}
	skip := search(mat, k+1)
	toggle(mat, k/cols, k%cols)
	take := 1 + search(mat, k+1)
	toggle(mat, k/cols, k%cols)
	if take < skip {
		return take
	}
	return skip
}

func minFlips(mat [][]int) int {
	best := search(mat, 0)
	if best >= 100 {
		return -1
	}
	return best
}
