func minJumps(arr []int) int {
	jumps := 0
	windowEnd := 0 // The last index that this many jumps can reach.
	farthest := 0  // The last index that one more jump can reach.
	for index, reach := range arr[:len(arr)-1] {
		if index+reach > farthest {
			farthest = index + reach
		}
		if index == windowEnd {
			if farthest == index {
				return -1
			}
			jumps++
			windowEnd = farthest
		}
	}
	return jumps
}
