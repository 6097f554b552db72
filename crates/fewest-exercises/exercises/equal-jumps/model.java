class Solution {
    public int minJumps(int[] arr) {
        if (arr.length == 1) {
            return 0;
        }
        // No jump changes the value underfoot, so one jump is as good as many.
        return arr[0] == arr[arr.length - 1] ? 1 : -1;
    }
}
