public class Solution {
    public int MinJumps(int[] arr) {
        var values = arr.Select(Math.Abs).ToArray();
        int largest = values.Max();
        var groups = new Dictionary<int, List<int>>();
        for (int index = 0; index < arr.Length; index++) {
            if (!groups.TryGetValue(values[index], out var group)) groups[values[index]] = group = [];
            group.Add(index);
        }

        var jumps = new int[arr.Length];
        Array.Fill(jumps, -1);
        jumps[0] = 0;
        var queue = new Queue<int>([0]);
        while (queue.TryDequeue(out int index)) {
            List<int> targets = [index - 1, index + 1];
            if (groups.Remove(0, out var zeros)) targets.AddRange(zeros);
            // If this group has been dropped, so have those of all its multiples.
            if (groups.ContainsKey(values[index])) {
                for (int multiple = values[index]; multiple <= largest; multiple += values[index]) {
                    if (groups.Remove(multiple, out var group)) targets.AddRange(group);
                }
            }
            foreach (int target in targets) {
                if (target >= 0 && target < arr.Length && jumps[target] == -1) {
                    jumps[target] = jumps[index] + 1;
                    queue.Enqueue(target);
                }
            }
        }
        return jumps[^1];
    }
}
