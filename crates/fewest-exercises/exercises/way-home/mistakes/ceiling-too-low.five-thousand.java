class Solution {
    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        boolean[][] seen = new boolean[5000][2];
        for (int f : forbidden) seen[f][0] = seen[f][1] = true;
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 0});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[0] < 0 || cur[0] >= 5000 || seen[cur[0]][cur[1]]) continue;
            if (cur[0] == x) return cur[2];
            seen[cur[0]][cur[1]] = true;
            q.add(new int[] {cur[0] + a, 0, cur[2] + 1});
            if (cur[1] == 0) q.add(new int[] {cur[0] - b, 1, cur[2] + 1});
        }
        return -1;
    }
}
