import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int FORWARD = 0;
    private static final int BACK = 1;

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        // A route that goes higher can be reordered to stay within this.
        int ceiling = Math.max(Arrays.stream(forbidden).max().getAsInt() + a, x) + b;

        // A state is a place, and the direction of the jump onto it.
        boolean[][] closed = new boolean[2][ceiling + 1];
        for (int place : forbidden) {
            closed[FORWARD][place] = true;
            closed[BACK][place] = true;
        }
        closed[FORWARD][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, FORWARD, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int place = state[0];
            int direction = state[1];
            int jumps = state[2];
            if (place == x) {
                return jumps;
            }
            if (place + a <= ceiling && !closed[FORWARD][place + a]) {
                closed[FORWARD][place + a] = true;
                queue.add(new int[] {place + a, FORWARD, jumps + 1});
            }
            if (direction == FORWARD && place >= b && !closed[BACK][place - b]) {
                closed[BACK][place - b] = true;
                queue.add(new int[] {place - b, BACK, jumps + 1});
            }
        }
        return -1;
    }
}
