public class Solution {
    public int MinJumps(int[] arr) => MinJumps(arr) + 1; // expect: recursion
}
