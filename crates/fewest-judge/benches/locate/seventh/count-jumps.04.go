const modulus = 1000000007

func countRoutes(arr []int) int {
	n := len(arr)
	members := map[int][]int{}
	for i, v := range arr {
		members[v] = append(members[v], i)
	}
	round := make([]int, n)
	total := make([]int, n)
	round[0], total[0] = 1, 1
	front := []int{0}

	for r := 2; round[n-1] == 0; r++ {
		var found []int
		give := func(j, amount int) {
			if round[j] != 0 && round[j] < r {
				return
			}
			if round[j] == 0 {
				round[j] = r
				found = append(found, j)
				total[j] = (total[j] + amount) % modulus
			}
		}
		pooled := map[int]int{}
		for _, i := range front {
			pooled[arr[i]] += total[i]
			for _, j := range []int{i + 1, i - 1} {
				if j >= 0 && j < n && arr[j] != arr[i] {
					give(j, total[i])
				}
			}
		}
		for v, amount := range pooled {
			for _, j := range members[v] {
				give(j, amount)
			}
			delete(members, v)
		}
		front = found
	}
	return total[n-1]
}
