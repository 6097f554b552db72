class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] track = new int[n * n + 1];
        int label = 1;
        boolean leftToRight = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) {
                track[label++] = leftToRight ? board[r][c] : board[r][n - 1 - c];
            }
        }

        int[] turns = new int[n * n + 1];
        Arrays.fill(turns, -1);
        turns[1] = 0;
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int cur = queue.remove();
            for (int next = cur + 1; next <= Math.min(cur + 6, n * n); next++) {
                int dest = track[next] == -1 ? next : track[next];
                if (turns[dest] == -1) {
                    turns[dest] = turns[cur] + 1;
                    queue.add(dest);
                }
            }
        }
        return turns[n * n];
    }
}
