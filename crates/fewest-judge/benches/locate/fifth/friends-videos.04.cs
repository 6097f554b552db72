using System;
using System.Collections.Generic;
using System.Linq;

public class Solution
{
    public IList<string> WatchedVideosByFriends(IList<IList<string>> watchedVideos, int[][] friends, int id, int level)
    {
        var seen = new HashSet<int> { id };
        var queue = new Queue<int>();
        queue.Enqueue(id);
        int depth = 0;
        while (queue.Count > 0 && depth < level)
        {
            int size = queue.Count;
            for (int k = 0; k < size; k++)
            {
                int person = queue.Dequeue();
                foreach (int f in friends[person])
                {
                    if (seen.Add(f)) queue.Enqueue(f);
                }
                depth++;
            }
        }
        var counts = new Dictionary<string, int>();
        foreach (int p in queue)
        {
            foreach (string video in watchedVideos[p])
            {
                if (!counts.ContainsKey(video)) counts[video] = 0;
                counts[video]++;
            }
        }
        return counts.Keys.OrderBy(v => counts[v]).ThenBy(v => v, StringComparer.Ordinal).ToList();
    }
}
