import java.util.*;

class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(0);
        int farthest = 0;
        while (!queue.isEmpty()) {
            int cur = queue.poll();
            if (cur == n - 1) {
                return true;
            }
            int from = Math.max(cur + minJump, farthest + 1);
            int to = Math.min(cur + maxJump, n - 1);
            for (int j = from; j <= to; j++) {
                if (s.charAt(j) == 0) {
                    queue.offer(j);
                }
            }
            farthest = to;
        }
        return false;
    }
}
