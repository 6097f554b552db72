func magnitude(x int) int {
	if x < 0 {
		return -x
	}
	return x
}

// Searches from the last index back to the first, so jumps go to divisors.
func minJumps(arr []int) int {
	last := len(arr) - 1
	at := make(map[int][]int)
	for i := range arr {
		m := magnitude(arr[i])
		at[m] = append(at[m], i)
	}
	factored := make(map[int]bool)
	seen := make([]bool, len(arr))
	seen[last] = true
	level := []int{last}
	count := 0
	for !seen[0] {
		count++
		cands := []int{}
		for _, i := range level {
			cands = append(cands, i-1, i+1)
			m := magnitude(arr[i])
			if m == 0 {
				return count
			}
			if factored[m] {
				continue
			}
			factored[m] = true
			for d := 1; d*d <= m; d++ {
				if m%d == 0 {
					cands = append(cands, at[d]...)
					cands = append(cands, at[m/d]...)
					delete(at, d)
					delete(at, m/d)
				}
			}
		}
		level = nil
		for _, c := range cands {
			if c >= 0 && !seen[c] {
				seen[c] = true
				level = append(level, c)
			}
		}
	}
	return count
}
