func openLock(deadends []string, target string) int {
	closed := make(map[string]bool)
	for _, d := range deadends {
		closed[d] = true
	}
	if closed["0000"] {
		return -1
	}
	closed["0000"] = true
	queue := []string{"0000"}
	turns := 0
	for len(queue) > 0 {
		for size := len(queue); size > 0; size-- {
			code := queue[0]
			queue = queue[1:]
			if code == target {
				return turns
			}
			for i := 0; i < 4; i++ {
				for _, d := range []byte{1, 9} {
					b := []byte(code)
					b[i] = '0' + (b[i]-'0'+d)%10
					if s := string(b); !closed[s] {
						closed[s] = true
						queue = append(queue, s)
					}
				}
			}
			turns++
		}
	}
	return -1
}
