class Solution {
    public int minJumps(int[] arr) {
        final int NEVER = Integer.MAX_VALUE;
        int n = arr.length;
        int[] toGo = new int[n];
        for (int i = n - 2; i >= 0; i--) {
            toGo[i] = NEVER;
            for (int len = 1; len <= arr[i] && i + len < n; len++) {
                toGo[i] = Math.min(toGo[i], toGo[i + len] + 1);
            }
        }
        return toGo[0] >= NEVER ? -1 : toGo[0];
    }
}
