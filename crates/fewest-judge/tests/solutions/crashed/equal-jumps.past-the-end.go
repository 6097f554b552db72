func minJumps(arr []int) int {
	fmt.Println("seen") // expect: seen
	return arr[len(arr)] // <- here
}

// expect: index out of range
