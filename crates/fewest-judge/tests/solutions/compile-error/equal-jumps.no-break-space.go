// expect: a no-break space
func minJumps(arr []int) int {
	return 0 // <- here
}
