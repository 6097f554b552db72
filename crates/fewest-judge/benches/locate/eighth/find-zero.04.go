func canReach(arr []int, start int) bool {
	entered := make([]bool, len(arr))
	var explore func(int) bool
	explore = func(i int) bool {
		if i < 0 || i >= len(arr) || entered[i] {
			return false
		}
		if arr[i] == 0 {
			return true
		}
		entered[i] = true
		return explore(i-arr[i]) && explore(i+arr[i])
	}
	return explore(start)
}
