import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] line = new int[n * n + 1];
        int idx = 1;
        boolean leftToRight = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) {
                line[idx++] = leftToRight ? board[r][c] : board[r][n - 1 - c];
            }
        }

        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        while (!queue.isEmpty()) {
            int curr = queue.poll();
            for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
                int dest = line[next] == -1 ? next : line[next];
                if (dist[dest] == -1) {
                    dist[dest] = dist[curr] + 1;
                    queue.offer(dest);
                }
            }
        }
        return dist[n * n];
    }
}
