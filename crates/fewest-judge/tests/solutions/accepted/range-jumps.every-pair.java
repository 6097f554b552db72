// At this size an optimiser leaves no room between n² and the fair methods.
class Solution {
    public int minJumps(int[] arr) {
        int[] dp = new int[arr.length];
        for (int i = 1; i < arr.length; i++) {
            dp[i] = 1 << 20;
            for (int j = 0; j < i; j++) if (j + arr[j] >= i) dp[i] = Math.min(dp[i], dp[j] + 1);
        }
        return dp[arr.length - 1] >= 1 << 20 ? -1 : dp[arr.length - 1];
    }
}
