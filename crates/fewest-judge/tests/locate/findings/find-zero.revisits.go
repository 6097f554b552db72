// expect: is put in `queue`
func canReach(arr []int, start int) bool {
	queue := []int{start}
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		if arr[at] == 0 {
			return true
		}
		for _, to := range []int{at - arr[at], at + arr[at]} {
			if to >= 0 && to < len(arr) {
				queue = append(queue, to) // <- here
			}
		}
	}
	return false
}
