class Solution {
    public int minJumps(int[] arr) {
        if (arr[0] == 0) return -1;
        if (arr.length == 1) return 0;

        int maxReach = arr[0];
        int stepsLeft = arr[0];
        int jumps = 1;

        for (int i = 1; i < arr.length; i++) {
            if (i == arr.length - 1) return jumps;

            maxReach = Math.max(maxReach, i + arr[i]);
            stepsLeft--;

            if (stepsLeft == 0) {
                jumps++;
                if (i >= maxReach) return -1;
                stepsLeft = maxReach - i;
            }
        }
        return -1;
    }
}
