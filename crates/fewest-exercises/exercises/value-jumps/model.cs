public class Solution {
    public int MinJumps(int[] arr) {
        var groups = new Dictionary<int, List<int>>();
        for (int index = 0; index < arr.Length; index++) {
            if (!groups.TryGetValue(arr[index], out var group)) groups[arr[index]] = group = [];
            group.Add(index);
        }

        var jumps = new int[arr.Length];
        Array.Fill(jumps, -1);
        jumps[0] = 0;
        var queue = new Queue<int>([0]);
        while (queue.TryDequeue(out int index)) {
            List<int> targets = [index - 1, index + 1];
            // Once used, a group has nothing more to offer, so it is dropped.
            if (groups.Remove(arr[index], out var group)) targets.AddRange(group);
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
