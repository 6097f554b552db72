import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, end = n * n;
        boolean[] vis = new boolean[end];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(1);
        vis[1] = true;
        int moves = 0;
        while (!q.isEmpty()) {
            int size = q.size();
            moves++;
            while (size-- > 0) {
                int x = q.remove();
                if (x == end) return moves;
                for (int k = 1; k <= 6 && x + k <= end; k++) {
                    int y = x + k;
                    int r = (y - 1) / n, c = (y - 1) % n;
                    int v = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
                    if (v != -1) y = v;
                    if (vis[y]) continue;
                    vis[y] = true;
                    q.add(y);
                }
            }
        }
        return -1;
    }
}
