import java.util.*;

class Solution {
    public boolean canReach(int[] arr, int start) {
        boolean[] seen = new boolean[arr.length];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(start);
        seen[start] = true;
        while (!q.isEmpty()) {
            int i = q.remove();
            if (arr[i] == 0) return true;
            int left = i - arr[i];
            int right = i + arr[i];
            if (left > 0 && !seen[left]) {
                seen[left] = true;
                q.add(left);
            }
            if (right < arr.length && !seen[right]) {
                seen[right] = true;
                q.add(right);
            }
        }
        return false;
    }
}
