public class Solution {
    public int MinJumps(int[] arr) {
        int n = arr.Length;
        var map = new Dictionary<int, List<int>>();
        for (int i = 0; i < n; i++) {
            if (!map.ContainsKey(arr[i])) {
                map[arr[i]] = new List<int>();
                map[arr[i]].Add(i);
            }
        }
        var seen = new bool[n];
        var queue = new Queue<int>();
        queue.Enqueue(0);
        seen[0] = true;
        for (int steps = 0; queue.Count > 0; steps++) {
            for (int left = queue.Count; left > 0; left--) {
                int cur = queue.Dequeue();
                if (cur == n - 1) return steps;
                var targets = new List<int>(map[arr[cur]]) { cur - 1, cur + 1 };
                map[arr[cur]].Clear();
                foreach (int t in targets) {
                    if (t >= 0 && t < n && !seen[t]) {
                        seen[t] = true;
                        queue.Enqueue(t);
                    }
                }
            }
        }
        return -1;
    }
}
