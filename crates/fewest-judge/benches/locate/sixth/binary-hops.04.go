type window struct {
	spots []int
}

func (w *window) add(p int) {
	w.spots = append(w.spots, p)
}

func (w *window) dropBelow(p int) {
	for len(w.spots) > 0 && w.spots[0] < p {
		w.spots = w.spots[1:]
	}
}

func (w *window) hasAtMost(p int) bool {
	return len(w.spots) > 0 && w.spots[0] <= p
}

func canReach(s string, minJump int, maxJump int) bool {
	w := &window{}
	w.add(0)
	latest := 0
	for i := 1; i < len(s); i++ {
		if s[i] == '1' {
			continue
		}
		if w.hasAtMost(i - minJump) {
			w.add(i)
			latest = i
		}
	}
	return latest == len(s)-1
}
