public class Solution {
    public int MinJumps(int[] arr) {
        while (true) { }
    }
}
