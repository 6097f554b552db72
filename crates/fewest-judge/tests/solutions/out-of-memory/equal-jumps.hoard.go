var kept [][]byte

func minJumps(arr []int) int {
	for {
		kept = append(kept, bytes.Repeat([]byte{1}, 1<<20))
	}
}
