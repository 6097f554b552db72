func minJumps(arr []int) int {
	dist := map[int]int{0: 0} // only: {"arr": [1,1]}
	queue := []int{0}
	for len(queue) > 0 {
		at := queue[0] // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": [1]}
		queue = queue[1:]
		fmt.Println("at", at)
		for to := at + 1; to <= at+arr[at] && to < len(arr); to++ {
			dist[to] = dist[at] + 1 // sees: {"at": 0, "to": 1, "queue": []}
			queue = append(queue, to)
		}
	}
	return dist[len(arr)-1]
}

// input: [1,1]
// lines: 2 3 4 5 6 7 8 9 10 8 4 5 6 7 8 4 13
// calls: minJumps/0
// prints: "at 0\nat 1\n"
// returns: 1
