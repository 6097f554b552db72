import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    private int resolve(int[][] board, int tile) {
        int n = board.length;
        int fromBottom = (tile - 1) / n;
        int col = (tile - 1) % n;
        if (fromBottom % 2 != 0) {
            col = n - 1 - col;
        }
        int value = board[n - 1 - fromBottom][col];
        return value > tile ? value : tile;
    }

    public int snakesAndLadders(int[][] board) {
        int target = board.length * board.length;
        boolean[] visited = new boolean[target + 1];
        Deque<int[]> dq = new ArrayDeque<>();
        dq.addLast(new int[]{1, 0});
        visited[1] = true;
        while (!dq.isEmpty()) {
            int[] top = dq.removeFirst();
            if (top[0] == target) {
                return top[1];
            }
            for (int roll = 1; roll <= 6; roll++) {
                if (top[0] + roll > target) {
                    break;
                }
                int landed = resolve(board, top[0] + roll);
                if (!visited[landed]) {
                    visited[landed] = true;
                    dq.addLast(new int[]{landed, top[1] + 1});
                }
            }
        }
        return -1;
    }
}
