class Solution {
    public int countRoutes(int[] arr) {
        return 0;
    }
}
