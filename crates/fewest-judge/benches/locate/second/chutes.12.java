class Solution {
    static class Move {
        int square, throwsSoFar;

        Move(int square, int throwsSoFar) {
            this.square = square;
            this.throwsSoFar = throwsSoFar;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] vis = new boolean[n * n + 1];
        Queue<Move> q = new ArrayDeque<>();
        q.add(new Move(1, 0));
        vis[1] = true;
        while (!q.isEmpty()) {
            Move m = q.remove();
            if (m.square == n * n) return m.throwsSoFar;
            for (int s = m.square + 1; s <= m.square + 6; s++) {
                if (s > n * n) break;
                int row = n - 1 - (s - 1) / n;
                int col = (s - 1) % n;
                if ((n - row) % 2 == 0) col = n - 1 - col;
                int end = board[row][col] > 0 ? board[row][col] : s;
                if (vis[end]) continue;
                vis[s] = true;
                q.add(new Move(end, m.throwsSoFar + 1));
            }
        }
        return -1;
    }
}
