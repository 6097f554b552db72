const modulo = 1000000007

func countRoutes(arr []int) int {
	n := len(arr)
	cases := map[int][]int{}
	for i, v := range arr {
		cases[v] = append(cases[v], i)
	}
	niveau := make([]int, n)
	chemins := make([]int, n)
	niveau[0], chemins[0] = 1, 1
	courant := []int{0}
	for k := 2; niveau[n-1] == 0; k++ {
		var suivant []int
		verser := func(j, combien int) {
			if niveau[j] == 0 {
				niveau[j] = k
				suivant = append(suivant, j)
			}
			if niveau[j] == k {
				chemins[j] += combien
			}
		}
		somme := map[int]int{}
		for _, i := range courant {
			somme[arr[i]] += chemins[i]
			for _, j := range [2]int{i - 1, i + 1} {
				if j >= 0 && j < n && arr[j] != arr[i] {
					verser(j, chemins[i])
				}
			}
		}
		for v, combien := range somme {
			for _, j := range cases[v] {
				verser(j, combien)
			}
			delete(cases, v)
		}
		courant = suivant
	}
	return chemins[n-1]
}
