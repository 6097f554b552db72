class Solution {
    private static final int TOP = 6000;

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        boolean[][] closed = new boolean[TOP + 1][2];
        for (int f : forbidden) {
            closed[f][0] = true;
        }
        Queue<int[]> bfs = new ArrayDeque<>();
        bfs.add(new int[] {0, 0});
        closed[0][0] = true;
        for (int depth = 0; !bfs.isEmpty(); depth++) {
            int width = bfs.size();
            while (width-- > 0) {
                int[] s = bfs.poll();
                if (s[0] == x) return depth;
                int right = s[0] + a, left = s[0] - b;
                if (right <= TOP && !closed[right][0]) {
                    closed[right][0] = true;
                    bfs.add(new int[] {right, 0});
                }
                if (s[1] == 0 && left >= 0 && !closed[left][1]) {
                    closed[left][1] = true;
                    bfs.add(new int[] {left, 1});
                }
            }
        }
        return -1;
    }
}
