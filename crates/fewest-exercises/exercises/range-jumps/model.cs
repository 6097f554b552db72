public class Solution {
    public int MinJumps(int[] arr) {
        int jumps = 0;
        int windowEnd = 0; // The last index that this many jumps can reach.
        int farthest = 0; // The last index that one more jump can reach.
        for (int index = 0; index < arr.Length - 1; index++) {
            farthest = Math.Max(farthest, index + arr[index]);
            if (index == windowEnd) {
                if (farthest == index) return -1;
                jumps++;
                windowEnd = farthest;
            }
        }
        return jumps;
    }
}
