import java.util.*;

class Solution {
    private static final int[] DR = {0, 1, -1, 0, 0};
    private static final int[] DC = {0, 0, 0, 1, -1};

    public int minFlips(int[][] mat) {
        int m = mat.length, n = mat[0].length;
        int start = 0;
        for (int i = 0; i < m * n; i++) start |= mat[i / n][i % n] << i;
        Map<Integer, Integer> flips = new HashMap<>();
        Queue<Integer> queue = new LinkedList<>();
        flips.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            int state = queue.poll();
            if (state == 0) return flips.get(state);
            for (int i = 0; i < m * n; i++) {
                int next = flip(state, i / n, i % n, m, n);
                if (!flips.containsKey(next)) {
                    flips.put(next, flips.get(state) + 1);
                    queue.add(next);
                }
            }
        }
        return -1;
    }

    private int flip(int state, int row, int col, int m, int n) {
        for (int d = 0; d < 5; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r >= 0 && r < m && c >= 0 && c < m) {
                state ^= 1 << (r * n + c);
            }
        }
        return state;
    }
}
