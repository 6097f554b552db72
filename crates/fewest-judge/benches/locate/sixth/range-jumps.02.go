func minJumps(arr []int) int {
	n := len(arr)
	biaya := make([]int, n)
	terisi := 0
	for asal := 0; asal <= terisi; asal++ {
		batas := asal + arr[asal]
		if batas > n-1 {
			batas = n - 1
		}
		for terisi < batas {
			biaya[terisi+1] = biaya[terisi] + 1
			terisi++
		}
	}
	if terisi < n-1 {
		return -1
	}
	return biaya[n-1]
}
