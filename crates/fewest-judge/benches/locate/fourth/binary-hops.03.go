func canReach(s string, minJump int, maxJump int) bool {
	n := len(s)
	prefix := make([]int, n+1)
	prefix[1] = 1
	for i := 1; i < n; i++ {
		lo, hi := i-maxJump, i-minJump
		if lo < 0 {
			lo = 0
		}
		prefix[i+1] = prefix[i]
		if s[i] == '0' && hi > lo && prefix[hi+1]-prefix[lo] > 0 {
			prefix[i+1]++
		}
	}
	return prefix[n] > prefix[n-1]
}
