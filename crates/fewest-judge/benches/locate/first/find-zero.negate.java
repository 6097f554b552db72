import java.util.*;

class Solution {
    public boolean canReach(int[] arr, int start) {
        Queue<Integer> q = new LinkedList<>();
        q.add(start);
        while (!q.isEmpty()) {
            int i = q.poll();
            if (arr[i] == 0) return true;
            if (arr[i] < 0) continue;
            arr[i] = -1;
            int jump = arr[i];
            for (int j : new int[]{i + jump, i - jump}) {
                if (j >= 0 && j < arr.length) q.add(j);
            }
        }
        return false;
    }
}
