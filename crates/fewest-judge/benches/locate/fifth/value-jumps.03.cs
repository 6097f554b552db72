using System.Collections.Generic;

public class Solution
{
    public int MinJumps(int[] arr)
    {
        int n = arr.Length;
        var map = new Dictionary<int, List<int>>();
        for (int i = 0; i < n; i++)
        {
            if (!map.ContainsKey(arr[i])) map[arr[i]] = new List<int>();
            map[arr[i]].Add(i);
        }
        var steps = new int[n];
        var visited = new bool[n];
        var queue = new Queue<int>();
        queue.Enqueue(0);
        visited[0] = true;
        while (queue.Count > 0)
        {
            int cur = queue.Dequeue();
            if (cur == n - 1) break;
            var next = new List<int> { cur + 1 };
            if (cur > 0) next.Add(cur - 1);
            next.AddRange(map[arr[cur]]);
            map.Remove(arr[cur]);
            foreach (int j in next)
            {
                if (visited[j]) continue;
                visited[j] = true;
                steps[j] = steps[cur] + 1;
                queue.Enqueue(j);
            }
        }
        return steps[n - 1];
    }
}
