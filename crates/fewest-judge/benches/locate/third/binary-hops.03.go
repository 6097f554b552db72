func canReach(s string, minJump int, maxJump int) bool {
	n := len(s)
	ok := make([]bool, n)
	prefix := make([]int, n+1)
	ok[0] = true
	prefix[1] = 1
	for i := 1; i < n; i++ {
		if s[i] == '1' {
			continue
		}
		prefix[i+1] = prefix[i]
		lo, hi := i-maxJump, i-minJump
		if lo < 0 {
			lo = 0
		}
		if hi >= 0 && prefix[hi+1]-prefix[lo] > 0 {
			ok[i] = true
			prefix[i+1]++
		}
	}
	return ok[n-1]
}
