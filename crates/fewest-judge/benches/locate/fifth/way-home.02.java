import java.util.*;

class Solution {
    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        int max = 2000;
        boolean[][] visited = new boolean[max + 1][2];
        for (int f : forbidden) {
            visited[f][0] = true;
            visited[f][1] = true;
        }
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {0, 0, 0});
        visited[0][0] = true;
        while (!q.isEmpty()) {
            int[] state = q.poll();
            int pos = state[0], jumps = state[2];
            if (pos == x) {
                return jumps;
            }
            int forward = pos + a;
            if (forward <= max && !visited[forward][0]) {
                visited[forward][0] = true;
                q.offer(new int[] {forward, 0, jumps + 1});
            }
            int backward = pos - b;
            if (state[1] == 0 && backward >= 0 && !visited[backward][1]) {
                visited[backward][1] = true;
                q.offer(new int[] {backward, 1, jumps + 1});
            }
        }
        return -1;
    }
}
