import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public boolean canReach(int[] arr, int start) {
        boolean[] seen = new boolean[arr.length];
        seen[start] = true;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int index = queue.remove();
            if (arr[index] == 0) {
                return true;
            }
            for (int target : new int[] {index - arr[index], index + arr[index]}) {
                if (target >= 0 && target < arr.length && !seen[target]) {
                    seen[target] = true; // Marked now, so that it is queued only once.
                    queue.add(target);
                }
            }
        }
        return false;
    }
}
