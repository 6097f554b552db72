public class Solution {
    public int SnakesAndLadders(int[][] board) {
        int n = board.Length, goal = n * n;

        // Unfold the grid, so that track[tile] is that tile's cell.
        var track = new int[goal + 1];
        for (int tile = 1; tile <= goal; tile++) {
            int height = (tile - 1) / n, along = (tile - 1) % n;
            track[tile] = board[n - 1 - height][height % 2 == 0 ? along : n - 1 - along];
        }

        var turns = new int[goal + 1];
        Array.Fill(turns, -1);
        turns[1] = 0;
        var queue = new Queue<int>([1]);
        while (queue.TryDequeue(out int tile)) {
            for (int landing = tile + 1; landing <= Math.Min(tile + 6, goal); landing++) {
                int end = track[landing] == -1 ? landing : track[landing];
                if (turns[end] == -1) {
                    turns[end] = turns[tile] + 1;
                    queue.Enqueue(end);
                }
            }
        }
        return turns[goal];
    }
}
