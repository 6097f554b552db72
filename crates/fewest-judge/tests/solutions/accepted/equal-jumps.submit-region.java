import leetcode.editor.common.*;

public class EqualJumps {
    //leetcode submit region begin(Prohibit modification and deletion)
    static class Solution {
        public int minJumps(int[] arr) {
            return arr.length == 1 ? 0 : arr[0] == arr[arr.length - 1] ? 1 : -1;
        }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}
