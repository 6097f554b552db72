public class Solution {
    const int Limit = 6001;

    public int MinimumJumps(int[] forbidden, int a, int b, int x) {
        var closed = new bool[Limit, 2];
        foreach (int f in forbidden) {
            closed[f, 0] = true;
            closed[f, 1] = true;
        }
        var trail = new Queue<int[]>();
        trail.Enqueue(new[] { 0, 0 });
        int jumps = 0;
        while (trail.Count > 0) {
            int width = trail.Count;
            for (int k = 0; k < width; k++) {
                int[] item = trail.Dequeue();
                if (item[0] == x) return jumps;
                int ahead = item[0] + a, behind = item[0] - b;
                if (ahead < Limit && !closed[ahead, 0]) {
                    closed[ahead, 0] = true;
                    trail.Enqueue(new[] { ahead, 0 });
                }
                if (item[1] == 0 && behind >= 0 && !closed[behind, 1]) {
                    closed[behind, 1] = true;
                    trail.Enqueue(new[] { behind, 1 });
                }
                jumps++;
            }
        }
        return -1;
    }
}
