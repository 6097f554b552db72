func openLock(deadends []string, target string) int {
	dead := make(map[string]bool)
	for _, d := range deadends {
		dead[d] = true
	}
	if dead["0000"] {
		return -1
	}
	dist := map[string]int{"0000": 0}
	queue := []string{"0000"}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		if cur == target {
			return dist[cur]
		}
		wheels := []byte(cur)
		for i := 0; i < 4; i++ {
			old := wheels[i]
			for _, turn := range []byte{1, 9} {
				wheels[i] = '0' + (old-'0'+turn)%10
				next := string(wheels)
				if _, ok := dist[next]; !ok && !dead[next] {
					dist[next] = dist[cur] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return -1
}
