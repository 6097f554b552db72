func minJumps(arr []int) int {
	last := math.MaxInt // <- here
	return 0
}
