public class Practice {
    private final int none = -1;

    class Week1 {
        private class Solution {
            public int minJumps(int[] arr) {
                return arr.length == 1 ? 0 : arr[0] == arr[arr.length - 1] ? 1 : none;
            }
        }
    }
}
