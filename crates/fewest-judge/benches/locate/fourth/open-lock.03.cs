public class Solution
{
    public int OpenLock(string[] deadends, string target)
    {
        var dead = new HashSet<string>(deadends);
        var turns = new Dictionary<string, int> { ["0000"] = 0 };
        var queue = new Queue<string>();
        queue.Enqueue("0000");
        while (queue.Count > 0)
        {
            string code = queue.Dequeue();
            if (dead.Contains(code)) continue;
            if (code == target) return turns[code];
            foreach (string next in Neighbours(code))
            {
                if (turns.ContainsKey(next)) continue;
                turns[next] = turns[code] + 1;
                queue.Enqueue(next);
            }
        }
        return -1;
    }

    private List<string> Neighbours(string code)
    {
        var list = new List<string>();
        char[] wheels = code.ToCharArray();
        for (int i = 0; i < 4; i++)
        {
            char old = wheels[i];
            wheels[i] = old == '9' ? '0' : (char)(old + 1);
            list.Add(new string(wheels));
            wheels[i] = old == '0' ? '9' : (char)(old - 1);
            list.Add(new string(wheels));
        }
        return list;
    }
}
