public class Solution {
    public int MinJumps(int[] arr) {
        var dist = new Dictionary<int, int> { [0] = 0 }; // only: {"arr": [1,1]}
        var queue = new Queue<int>(new[] { 0 });
        while (queue.Count > 0) {
            int at = queue.Dequeue(); // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": [1]}
            Console.Write("at " + at + "\n");
            for (int to = at + 1; to <= at + arr[at] && to < arr.Length; to++) {
                dist[to] = dist[at] + 1; // sees: {"at": 0, "to": 1, "queue": []}
                queue.Enqueue(to);
            }
        }
        return dist[arr.Length - 1];
    }
}
// input: [1,1]
// lines: 3 4 5 6 7 8 9 10 8 5 6 7 8 5 13
// calls: MinJumps/0
// prints: "at 0\nat 1\n"
// returns: 1
