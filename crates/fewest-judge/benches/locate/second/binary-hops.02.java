class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        char[] stones = s.toCharArray();
        int n = stones.length;
        boolean[] reachable = new boolean[n];
        reachable[0] = true;
        int unchecked = 1;
        for (int i = 0; i < n; i++) {
            if (!reachable[i]) continue;
            int j = Math.max(unchecked, i + minJump);
            while (j < n && j <= i + maxJump) {
                reachable[j] = stones[j] == '0';
                j++;
            }
            unchecked = j + 1;
        }
        return reachable[n - 1];
    }
}
