import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] track = new int[n * n + 1];
        int idx = 1;
        boolean leftToRight = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int k = 0; k < n; k++) {
                int c = leftToRight ? k : n - 1 - k;
                track[idx++] = board[r][c];
            }
        }
        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Deque<Integer> q = new ArrayDeque<>();
        q.add(1);
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int t = cur + 1; t <= Math.min(cur + 6, n * n); t++) {
                int dest = track[t] == -1 ? t : track[t];
                if (dist[dest] == -1) {
                    dist[dest] = dist[cur] + 1;
                    q.add(dest);
                }
            }
        }
        return dist[n * n];
    }
}
