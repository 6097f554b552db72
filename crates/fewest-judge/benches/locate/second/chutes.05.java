class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, total = n * n;
        int big = 1000;
        int[] dp = new int[total + 1];
        Arrays.fill(dp, big);
        dp[total] = 0;
        for (int t = total - 1; t >= 1; t--) {
            for (int u = t + 1; u <= Math.min(total, t + 6); u++) {
                int r = (u - 1) / n, c = (u - 1) % n;
                int v = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
                if (v == -1) {
                    dp[t] = Math.min(dp[t], dp[u] + 1);
                } else if (v > t) {
                    dp[t] = Math.min(dp[t], dp[v] + 1);
                }
            }
        }
        return dp[1] >= big ? -1 : dp[1];
    }
}
