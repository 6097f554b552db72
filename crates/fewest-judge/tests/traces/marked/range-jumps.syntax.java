class Solution {
    int minJumps(int[] arr) {
        return "0"; // <- does not compile
    }
}
// input: [0]
