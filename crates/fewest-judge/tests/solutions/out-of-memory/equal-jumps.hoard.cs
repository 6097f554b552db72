public class Solution {
    public int MinJumps(int[] arr) {
        for (var kept = new List<int[]>(); ; ) kept.Add(new int[1 << 20]);
    }
}
