using System;
using System.Collections.Generic;
using System.Linq;

public class Solution {
    public string[] WatchedVideosByFriends(IList<IList<string>> watchedVideos, int[][] friends, int id, int level) {
        var met = new HashSet<int> { id };
        var crowd = new Queue<int>();
        crowd.Enqueue(id);
        int reached = 0;

        while (crowd.Count > 0 && reached < level) {
            for (int left = crowd.Count; left > 0; left--) {
                int me = crowd.Dequeue();
                foreach (int other in friends[me]) {
                    if (met.Add(other)) crowd.Enqueue(other);
                }
                reached++;
            }
        }

        return crowd
            .SelectMany(p => watchedVideos[p])
            .GroupBy(name => name)
            .OrderBy(g => g.Count())
            .ThenBy(g => g.Key, StringComparer.Ordinal)
            .Select(g => g.Key)
            .ToArray();
    }
}
