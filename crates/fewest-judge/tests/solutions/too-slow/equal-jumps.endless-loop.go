func minJumps(arr []int) int {
	for {
	}
}
