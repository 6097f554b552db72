class Solution {
    public int minJumps(int[] arr) {
        return 0;
    }
}
