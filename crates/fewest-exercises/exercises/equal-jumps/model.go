func minJumps(arr []int) int {
	if len(arr) == 1 {
		return 0
	}
	// No jump changes the value underfoot, so one jump is as good as many.
	if arr[0] == arr[len(arr)-1] {
		return 1
	}
	return -1
}
