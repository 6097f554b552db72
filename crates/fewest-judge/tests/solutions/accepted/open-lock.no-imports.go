func openLock(deadends []string, target string) int {
	sort.Strings(deadends)
	seen := map[string]bool{}
	for _, code := range deadends {
		seen[code] = true
	}
	queue := list.New()
	visit := func(code string) {
		if !seen[code] {
			seen[code] = true
			queue.PushBack(code)
		}
	}
	visit(strings.Repeat("0", 4))
	for turns := 0; queue.Len() > 0; turns++ {
		for left := queue.Len(); left > 0; left-- {
			code := queue.Remove(queue.Front()).(string)
			if code == target {
				return turns
			}
			for at := range code {
				for _, turn := range []int{1, 9} {
					visit(code[:at] + strconv.Itoa((int(code[at]-'0')+turn)%10) + code[at+1:])
				}
			}
		}
	}
	return -1
}
