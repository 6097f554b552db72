public class Solution {
    public IList<string> WatchedVideosByFriends(IList<IList<string>> watchedVideos, int[][] friends, int id, int level) {
        int n = friends.Length;
        var dist = Enumerable.Repeat(-1, n).ToArray();
        var queue = new Queue<int>();
        dist[id] = 0;
        queue.Enqueue(id);
        while (queue.Count > 0) {
            int u = queue.Dequeue();
            foreach (int v in friends[u]) {
                if (dist[v] == -1) {
                    dist[v] = dist[u] + 1;
                    queue.Enqueue(v);
                }
            }
        }
        var tally = new Dictionary<string, int>();
        for (int p = 0; p < n; p++) {
            if (dist[p] < level) continue;
            foreach (string name in watchedVideos[p]) {
                if (!tally.ContainsKey(name)) tally[name] = 0;
                tally[name]++;
            }
        }
        return tally.Keys
            .OrderBy(name => tally[name])
            .ThenBy(name => name, StringComparer.Ordinal)
            .ToList();
    }
}
