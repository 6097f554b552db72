func canReach(s string, minJump int, maxJump int) bool {
	n := len(s)
	reach := make([]int, n)
	pre := make([]int, n+1)
	reach[0] = 1
	pre[1] = 1
	for i := 1; i < n; i++ {
		if s[i] == '0' {
			lo, hi := i-maxJump, i-minJump
			if lo < 0 {
				lo = 0
			}
			if hi >= 0 && pre[hi+1]-pre[lo] > 0 {
				reach[i] = 1
			}
			pre[i+1] = pre[i] + reach[i]
		}
	}
	return reach[n-1] == 1
}
