import java.util.*;

class Solution {
    public int minJumps(int[] arr) {
        Deque<Integer> values = new ArrayDeque<>();
        for (int v : arr) {
            values.addLast(v);
        }
        Integer start = values.pollFirst();
        if (values.isEmpty()) {
            return 0;
        }
        Integer end = values.pollLast();
        // a jump never changes the value we stand on
        if (start == end) {
            return 1;
        }
        return -1;
    }
}
