class Solution {
    int minJumps(int[] arr, int n) {
        return n == 0 ? 0 : arr[0] == arr[n] ? 1 : -1; // <- here
    }
}
