class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        boolean[] reachable = new boolean[n];
        // prefix[i] = number of reachable stones before index i
        int[] prefix = new int[n + 1];
        reachable[0] = true;
        prefix[1] = 1;
        for (int i = 1; i < n; i++) {
            int lo = i - maxJump;
            int hi = i - minJump;
            if (hi >= 0) {
                reachable[i] = prefix[hi + 1] - prefix[lo] > 0;
            }
            prefix[i + 1] = prefix[i] + (reachable[i] ? 1 : 0);
        }
        return reachable[n - 1];
    }
}
