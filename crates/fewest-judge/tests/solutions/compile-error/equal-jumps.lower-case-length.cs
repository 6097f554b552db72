public class Solution {
    public int MinJumps(int[] arr) {
        return arr.length; // <- here
    }
}
