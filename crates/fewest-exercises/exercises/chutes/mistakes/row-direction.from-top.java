class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> q = new LinkedList<>(List.of(1));
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int next = cur + 1; next <= Math.min(cur + 6, n * n); next++) {
                int row = n - 1 - (next - 1) / n;
                int col = row % 2 == 1 ? (next - 1) % n : n - 1 - (next - 1) % n;
                int dest = board[row][col] > 0 ? board[row][col] : next;
                if (dist[dest] < 0) {
                    dist[dest] = dist[cur] + 1;
                    q.add(dest);
                }
            }
        }
        return dist[n * n];
    }
}
