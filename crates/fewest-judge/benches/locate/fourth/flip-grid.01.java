class Solution {
    private static final int[][] DIRS = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int minFlips(int[][] mat) {
        int m = mat.length, n = mat[0].length;
        int start = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                start |= mat[i][j] << (i * n + j);
            }
        }
        Map<Integer, Integer> steps = new HashMap<>();
        Queue<Integer> queue = new ArrayDeque<>();
        steps.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            int state = queue.poll();
            if (state == 0) return steps.get(state);
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    int next = state;
                    for (int[] d : DIRS) {
                        int r = i + d[0], c = j + d[1];
                        if (r >= 0 && r < m && c >= 0 && c < n) {
                            next ^= 1 << (r * m + c);
                        }
                    }
                    if (!steps.containsKey(next)) {
                        steps.put(next, steps.get(state) + 1);
                        queue.add(next);
                    }
                }
            }
        }
        return -1;
    }
}
