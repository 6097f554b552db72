import java.util.ArrayDeque;
import java.util.BitSet;

class Solution {
    private static final int FENCE = 2000;

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        BitSet byForward = new BitSet();
        BitSet byBackward = new BitSet();
        for (int f : forbidden) {
            byForward.set(f);
            byBackward.set(f);
        }

        // place, jumps so far, 1 if the last jump was backward
        ArrayDeque<int[]> states = new ArrayDeque<>();
        states.offer(new int[] {0, 0, 0});
        byForward.set(0);
        while (!states.isEmpty()) {
            int[] st = states.poll();
            if (st[0] == x) return st[1];

            int ahead = st[0] + a;
            if (ahead <= FENCE && !byForward.get(ahead)) {
                byForward.set(ahead);
                states.offer(new int[] {ahead, st[1] + 1, 0});
            }
            int behind = st[0] - b;
            if (st[2] == 0 && behind >= 0 && !byBackward.get(behind)) {
                byBackward.set(behind);
                states.offer(new int[] {behind, st[1] + 1, 1});
            }
        }
        return -1;
    }
}
