func minJumps(arr []int) int {
	n := len(arr)
	dp := make([]int, n)
	for i := 1; i < n; i++ {
		dp[i] = -1
	}
	for i := 0; i < n; i++ {
		if dp[i] == -1 {
			break
		}
		for j := i + 1; j <= i+arr[i] && j < n; j++ {
			if dp[j] == -1 || dp[j] < dp[i]+1 {
				dp[j] = dp[i] + 1
			}
		}
	}
	return dp[n-1]
}
