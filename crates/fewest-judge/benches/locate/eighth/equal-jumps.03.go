func minJumps(arr []int) int {
	twins := map[int][]int{}
	steps := make([]int, len(arr))
	for i, v := range arr {
		twins[v] = append(twins[v], i)
		steps[i] = -1
	}
	steps[0] = 0
	line := []int{0}
	for len(line) > 0 {
		cur := line[0]
		line = line[1:]
		for _, other := range twins[arr[cur]] {
			steps[other] = steps[cur] + 1
			line = append(line, other)
		}
		delete(twins, arr[cur])
	}
	return steps[len(arr)-1]
}
