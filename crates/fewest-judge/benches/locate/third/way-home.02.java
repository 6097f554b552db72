class Solution {
    private static final int LIMIT = 2000;

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        boolean[][] seen = new boolean[LIMIT + 1][2];
        for (int f : forbidden) {
            seen[f][0] = true;
            seen[f][1] = true;
        }
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0, 0});
        seen[0][0] = true;
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int pos = state[0], back = state[1], jumps = state[2];
            if (pos == x) {
                return jumps;
            }
            if (pos + a <= LIMIT && !seen[pos + a][0]) {
                seen[pos + a][0] = true;
                queue.add(new int[] {pos + a, 0, jumps + 1});
            }
            if (back == 0 && pos - b >= 0 && !seen[pos - b][1]) {
                seen[pos - b][1] = true;
                queue.add(new int[] {pos - b, 1, jumps + 1});
            }
        }
        return -1;
    }
}
