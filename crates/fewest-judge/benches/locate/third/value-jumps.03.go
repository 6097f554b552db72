func minJumps(arr []int) int {
	n := len(arr)
	groups := make(map[int][]int)
	for i, v := range arr {
		groups[v] = append(groups[v], i)
	}
	type item struct{ index, jumps int }
	seen := make([]bool, n)
	seen[0] = true
	queue := []item{{0, 0}}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		i := cur.index
		if i == n-1 {
			return cur.jumps
		}
		for _, j := range append(groups[arr[i]], i-1, i+1) {
			if j >= 0 && j < n && !seen[j] {
				seen[j] = true
				queue = append(queue, item{j, cur.jumps + 1})
			}
		}
		delete(groups, i)
	}
	return -1
}
