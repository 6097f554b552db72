func canReach(arr []int, start int) bool {
	var walk func(int) bool
	walk = func(at int) bool {
		if at < 0 || at >= len(arr) || arr[at] < 0 {
			return false
		}
		hop := arr[at]
		arr[at] = -1
		return hop == 0 || walk(at+hop) || walk(at-hop)
	}
	return walk(start)
}
