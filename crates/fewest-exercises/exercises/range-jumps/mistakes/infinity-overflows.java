class Solution {
    static int minJumps(int[] arr, int n) {
        int[] dp = new int[n];
        Arrays.fill(dp, Integer.MAX_VALUE);
        dp[n - 1] = 0;
        for (int i = n - 2; i >= 0; i--)
            for (int j = i + 1; j <= i + arr[i] && j < n; j++)
                dp[i] = Math.min(dp[i], dp[j] + 1);
        return dp[0] == Integer.MAX_VALUE ? -1 : dp[0];
    }
}
