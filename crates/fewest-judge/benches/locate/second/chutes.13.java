class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] cells = new int[n * n + 1];
        int id = 1;
        for (int level = 0; level < n; level++) {
            for (int k = 0; k < n; k++) {
                cells[id++] = board[n - 1 - level][level % 2 == 0 ? k : n - 1 - k];
            }
        }

        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int curr = queue.poll();
            for (int roll = 1; roll <= 6 && curr + roll <= n * n; roll++) {
                int next = curr + roll;
                while (cells[next] != -1) {
                    next = cells[next];
                }
                if (dist[next] == -1) {
                    dist[next] = dist[curr] + 1;
                    queue.add(next);
                }
            }
        }
        return dist[n * n];
    }
}
