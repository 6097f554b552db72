public class Solution {
    const int Modulus = 1_000_000_007;

    public int CountRoutes(int[] arr) {
        int last = arr.Length - 1;
        var groups = new Dictionary<int, List<int>>();
        for (int index = 0; index < arr.Length; index++) {
            if (!groups.TryGetValue(arr[index], out var group)) groups[arr[index]] = group = [];
            group.Add(index);
        }

        // Each index of the current level, with its number of shortest routes.
        var level = new Dictionary<int, int> { [0] = 1 };
        var seen = new bool[arr.Length];
        while (!level.ContainsKey(last)) {
            foreach (int index in level.Keys) seen[index] = true;
            Dictionary<int, int> next = [], totals = [];
            foreach (var (index, routes) in level) {
                Add(totals, arr[index], routes);
                foreach (int step in new[] { index - 1, index + 1 }) {
                    // An equal neighbour is counted with its group.
                    if (step >= 0 && step <= last && !seen[step] && arr[step] != arr[index]) {
                        Add(next, step, routes);
                    }
                }
            }
            foreach (var (value, total) in totals) {
                if (!groups.Remove(value, out var group)) continue;
                foreach (int member in group) {
                    if (!seen[member]) Add(next, member, total);
                }
            }
            level = next;
        }
        return level[last];
    }

    static void Add(Dictionary<int, int> counts, int key, int more) {
        counts[key] = (counts.GetValueOrDefault(key) + more) % Modulus;
    }
}
