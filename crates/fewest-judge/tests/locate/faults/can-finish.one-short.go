// expect: at > far
func canJump(nums []int) bool {
	far := 0
	for at, reach := range nums {
		if at >= far { // <- here
			return false
		}
		far = max(far, at+reach)
	}
	return true
}
