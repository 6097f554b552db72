func canJump(nums []int) bool {
	for hole, v := range nums {
		if v != 0 {
			continue
		}
		cleared := false
		for from := hole - 1; from >= 0; from-- {
			if from+nums[from] > hole {
				cleared = true
				break
			}
		}
		if !cleared {
			return false
		}
	}
	return true
}
