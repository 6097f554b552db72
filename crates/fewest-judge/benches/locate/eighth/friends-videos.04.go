import "sort"

func watchedVideosByFriends(watchedVideos [][]string, friends [][]int, id int, level int) []string {
	hops := map[int]int{id: 0}
	order := []int{id}
	for k := 0; k < len(order); k++ {
		for _, mate := range friends[order[k]] {
			if _, ok := hops[mate]; !ok {
				hops[mate] = hops[order[k]] + 1
				order = append(order, mate)
			}
		}
	}
	freq := map[string]int{}
	names := []string{}
	for _, who := range order[1:] {
		if hops[who] <= level {
			for _, name := range watchedVideos[who] {
				if freq[name] == 0 {
					names = append(names, name)
				}
				freq[name]++
			}
		}
	}
	sort.Slice(names, func(a, b int) bool {
		if freq[names[a]] != freq[names[b]] {
			return freq[names[a]] < freq[names[b]]
		}
		return names[a] < names[b]
	})
	return names
}
