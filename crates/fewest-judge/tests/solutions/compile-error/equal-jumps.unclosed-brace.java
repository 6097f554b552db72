class Solution {
    int minJumps(int[] arr) { // <- here
        return 0;
}
