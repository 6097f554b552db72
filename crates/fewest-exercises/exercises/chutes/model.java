import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int goal = n * n;

        // Unfold the grid, so that track[tile] is that tile's cell.
        int[] track = new int[goal + 1];
        for (int tile = 1; tile <= goal; tile++) {
            int height = (tile - 1) / n;
            int along = (tile - 1) % n;
            track[tile] = board[n - 1 - height][height % 2 == 0 ? along : n - 1 - along];
        }

        int[] turns = new int[goal + 1];
        Arrays.fill(turns, -1);
        turns[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int tile = queue.remove();
            for (int landing = tile + 1; landing <= Math.min(tile + 6, goal); landing++) {
                int end = track[landing] == -1 ? landing : track[landing];
                if (turns[end] == -1) {
                    turns[end] = turns[tile] + 1;
                    queue.add(end);
                }
            }
        }
        return turns[goal];
    }
}
