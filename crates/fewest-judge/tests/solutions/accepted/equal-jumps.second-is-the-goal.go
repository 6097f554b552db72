func minJumps(arr []int, goal int) int {
	if goal == 0 {
		return 0
	} else if arr[0] == arr[goal] {
		return 1
	}
	return -1
}
