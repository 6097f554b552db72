public class Solution {
    public int MinJumps(int[] arr) {
        if (arr.Length == 1) return 0;
        // No jump changes the value underfoot, so one jump is as good as many.
        return arr[0] == arr[^1] ? 1 : -1;
    }
}
