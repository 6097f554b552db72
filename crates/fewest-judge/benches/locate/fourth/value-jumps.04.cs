public class Solution {
    public int MinJumps(int[] arr) {
        int last = arr.Length - 1;
        var positions = new Dictionary<int, List<int>>();
        for (int i = 0; i < last; i++) {
            if (!positions.ContainsKey(arr[i])) {
                positions[arr[i]] = new List<int>();
            }
            positions[arr[i]].Add(i);
        }
        var visited = new bool[arr.Length];
        var queue = new Queue<(int, int)>();
        queue.Enqueue((0, 0));
        visited[0] = true;
        while (queue.Count > 0) {
            var (index, jumps) = queue.Dequeue();
            if (index == last) return jumps;
            var candidates = new List<int> { index - 1, index + 1 };
            if (positions.TryGetValue(arr[index], out var equal)) {
                candidates.AddRange(equal);
                positions.Remove(arr[index]);
            }
            foreach (int j in candidates) {
                if (j < 0 || j > last || visited[j]) continue;
                visited[j] = true;
                queue.Enqueue((j, jumps + 1));
            }
        }
        return -1;
    }
}
