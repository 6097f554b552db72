// expect: "lacks_function":true
// expect: It has `MinJump`
class Solution {
    int MinJump(int[] arr) => 0;
}
