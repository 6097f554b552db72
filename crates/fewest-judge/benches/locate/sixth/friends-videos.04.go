import "sort"

type entry struct {
	name string
	hits int
}

func widen(friends [][]int, rim []int, met []bool) (out []int) {
	for _, p := range rim {
		for _, f := range friends[p] {
			if !met[f] {
				met[f] = true
				out = append(out, f)
			}
		}
	}
	return
}

func watchedVideosByFriends(watchedVideos [][]string, friends [][]int, id int, level int) []string {
	met := make([]bool, len(friends))
	met[id] = true
	rim := []int{id}
	for ; level >= 0; level-- {
		rim = widen(friends, rim, met)
	}

	all := []string{}
	for _, p := range rim {
		all = append(all, watchedVideos[p]...)
	}
	sort.Strings(all)
	runs := []entry{}
	for i, name := range all {
		if i == 0 || name != all[i-1] {
			runs = append(runs, entry{name, 0})
		}
		runs[len(runs)-1].hits++
	}
	sort.SliceStable(runs, func(i, j int) bool { return runs[i].hits < runs[j].hits })

	names := make([]string, len(runs))
	for i, e := range runs {
		names[i] = e.name
	}
	return names
}
