class Solution {
    public int minJumps(int[] arr) {
        int jumps = 0;
        int currentEnd = 0;
        int farthest = 0;
        for (int i = 0; i < arr.length; i++) {
            farthest = Math.max(farthest, i + arr[i]);
            if (i == currentEnd) {
                if (farthest <= i) {
                    return -1;
                }
                jumps++;
                currentEnd = farthest;
            }
        }
        return jumps;
    }
}
