public class Solution
{
    public int OpenLock(string[] deadends, string target)
    {
        var dead = new HashSet<int>(deadends.Select(d => int.Parse(d)));
        if (dead.Contains(0)) return -1;
        int goal = int.Parse(target);
        var turns = new Dictionary<int, int> { { 0, 0 } };
        var queue = new Queue<int>();
        queue.Enqueue(0);
        while (queue.Count > 0)
        {
            int code = queue.Dequeue();
            if (code == goal) return turns[code];
            for (int place = 1; place < 1000; place *= 10)
            {
                int digit = code / place % 10;
                int up = digit == 9 ? code - 9 * place : code + place;
                int down = digit == 0 ? code + 9 * place : code - place;
                foreach (int next in new[] { up, down })
                {
                    if (dead.Contains(next) || turns.ContainsKey(next)) continue;
                    turns[next] = turns[code] + 1;
                    queue.Enqueue(next);
                }
            }
        }
        return -1;
    }
}
