func minJumps(arr []string) int { // expect: not with parameters
	return 0
}
