// expect: "lacks_function":true
// expect: It has `MinJumps`
class Solution {
    int MinJumps(int[] arr) { return 0; }
}
