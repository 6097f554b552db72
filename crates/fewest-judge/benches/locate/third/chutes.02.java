class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int last = n * n;
        int[] track = new int[last + 1];
        int label = 1;
        boolean rightwards = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int k = 0; k < n; k++) {
                track[label++] = board[r][rightwards ? k : n - 1 - k];
            }
        }
        int[] dist = new int[last + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int cur = queue.remove();
            for (int t = cur + 1; t <= Math.min(cur + 6, last); t++) {
                int dest = track[t] == -1 ? t : track[t];
                if (dist[dest] == -1) {
                    dist[dest] = dist[cur] + 1;
                    queue.add(dest);
                }
            }
        }
        return dist[last];
    }
}
