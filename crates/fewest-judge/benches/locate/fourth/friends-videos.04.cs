public class Solution {
    public IList<string> WatchedVideosByFriends(IList<IList<string>> watchedVideos, int[][] friends, int id, int level) {
        var seen = new HashSet<int> { id };
        var queue = new Queue<int>();
        queue.Enqueue(id);
        int size = 1;
        for (int step = 0; step < level && size > 0; step++) {
            for (int k = 0; k < queue.Count; k++) {
                int person = queue.Dequeue();
                foreach (int other in friends[person]) {
                    if (seen.Add(other)) {
                        queue.Enqueue(other);
                    }
                }
            }
            size = queue.Count;
        }
        var counts = new Dictionary<string, int>();
        foreach (int person in queue) {
            foreach (string video in watchedVideos[person]) {
                counts.TryGetValue(video, out int before);
                counts[video] = before + 1;
            }
        }
        return counts.Keys.OrderBy(v => counts[v]).ThenBy(v => v, StringComparer.Ordinal).ToList();
    }
}
