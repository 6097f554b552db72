public class Solution {
    public int MinFlips(int[][] mat) {
        int m = mat.Length, n = mat[0].Length;
        int initial = 0;
        for (int i = 0; i < m * n; i++) {
            initial |= mat[i / n][i % n] << i;
        }
        var cost = new Dictionary<int, int> { [initial] = 0 };
        var states = new Queue<int>();
        states.Enqueue(initial);
        while (states.Count > 0) {
            int state = states.Dequeue();
            for (int i = 0; i < m * n; i++) {
                int after = state ^ (1 << i);
                if (i >= n) after ^= 1 << (i - n);
                if (i + n < m * n) after ^= 1 << (i + n);
                if (i % n > 0) after ^= 1 << (i - 1);
                if (i % n < n - 1) after ^= 1 << (i + 1);
                if (after == 0) return cost[state] + 1;
                if (cost.ContainsKey(after)) continue;
                cost[after] = cost[state] + 1;
                states.Enqueue(after);
            }
        }
        return -1;
    }
}
