func canReach(s string, minJump int, maxJump int) bool {
	n := len(s)
	delta := make([]int, 2*n+2)
	delta[0] = 1
	delta[1] = -1
	cover := 0
	for i, ch := range s {
		cover += delta[i]
		if cover <= 0 || ch != '0' {
			continue
		}
		if i == n-1 {
			return true
		}
		delta[i+minJump]++
	}
	return false
}
