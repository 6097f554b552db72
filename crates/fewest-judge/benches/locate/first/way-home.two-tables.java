import java.util.*;

class Solution {
    private static final int LIMIT = 6001;

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        if (x == 0) return -1;
        boolean[] wall = new boolean[LIMIT];
        for (int p : forbidden) wall[p] = true;
        boolean[][] done = new boolean[LIMIT][2];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[]{0, 0, 0});
        done[0][0] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int pos = cur[0], dir = cur[1], steps = cur[2];
            if (pos == x) return steps;
            if (pos + a < LIMIT && !wall[pos + a] && !done[pos + a][0]) {
                done[pos + a][0] = true;
                q.add(new int[]{pos + a, 0, steps + 1});
            }
            if (dir == 0 && pos - b >= 0 && !done[pos - b][1]) {
                done[pos - b][1] = true;
                q.add(new int[]{pos - b, 1, steps + 1});
            }
        }
        return -1;
    }
}
