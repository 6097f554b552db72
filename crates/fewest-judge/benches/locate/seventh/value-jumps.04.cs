using System.Collections.Generic;
using System.Linq;

public class Solution {
    public int MinJumps(int[] arr) {
        // the inside of a run of equal values is never useful
        var kept = new List<int>();
        for (int i = 0; i < arr.Length; i++) {
            bool inner = i > 0 && i < arr.Length - 1;
            if (inner && arr[i] == arr[i - 1]) continue;
            kept.Add(arr[i]);
        }

        int n = kept.Count;
        var byValue = Enumerable.Range(0, n).ToLookup(i => kept[i]);
        var spent = new HashSet<int>();
        var jumps = new int?[n];
        var line = new Queue<int>();
        jumps[0] = 0;
        line.Enqueue(0);
        while (line.Count != 0) {
            int u = line.Dequeue();
            var exits = new List<int> { u + 1, u - 1 };
            if (spent.Add(kept[u])) exits.AddRange(byValue[kept[u]]);
            foreach (int v in exits) {
                if (v < 0 || v >= n || jumps[v].HasValue) continue;
                jumps[v] = jumps[u] + 1;
                line.Enqueue(v);
            }
        }
        return jumps[n - 1].Value;
    }
}
