type item struct {
	index, cost int
}

func minJumps(arr []int) int {
	portals := make(map[int][]int)
	for i := len(arr) - 1; i >= 0; i-- {
		portals[arr[i]] = append(portals[arr[i]], i)
	}

	queued := make([]bool, len(arr))
	pipe := make(chan item, len(arr))
	offer := func(i, cost int) {
		if i >= 0 && i < len(arr) && !queued[i] {
			queued[i] = true
			pipe <- item{i, cost}
		}
	}

	offer(0, 0)
	for {
		it := <-pipe
		if it.index == len(arr)-1 {
			return it.cost
		}
		for _, j := range portals[arr[it.index]] {
			offer(j, it.cost+1)
		}
		delete(portals, it.index)
		offer(it.index-1, it.cost+1)
		offer(it.index+1, it.cost+1)
	}
}
