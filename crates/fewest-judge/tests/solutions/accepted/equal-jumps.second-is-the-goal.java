// expect: given the last index
class Solution {
    int minJumps(int[] arr, int goal) {
        return goal == 0 ? 0 : arr[0] == arr[goal] ? 1 : -1;
    }
}
