import java.util.*;

class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> indices = new HashMap<>();
        for (int i = 0; i < n; i++) {
            indices.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);
        }
        boolean[] seen = new boolean[n];
        Queue<Integer> queue = new LinkedList<>();
        queue.add(0);
        seen[0] = true;
        int jumps = 0;
        while (!queue.isEmpty()) {
            for (int left = queue.size(); left > 0; left--) {
                int at = queue.poll();
                if (at == n - 1) return jumps;
                List<Integer> next = new ArrayList<>();
                next.add(at - 1);
                next.add(at + 1);
                next.addAll(indices.remove(arr[at]));
                for (int to : next) {
                    if (to >= 0 && to < n && !seen[to]) {
                        seen[to] = true;
                        queue.add(to);
                    }
                }
            }
            jumps++;
        }
        return -1;
    }
}
