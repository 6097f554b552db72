using System.Linq;

namespace Practice.Locks;

internal sealed class Dial {
    int OpenLock(IList<string> deadends, string target) {
        var seen = deadends.ToHashSet();
        var queue = new PriorityQueue<string, int>();
        if (seen.Add("0000")) queue.Enqueue("0000", 0);
        while (queue.TryDequeue(out var code, out var turns)) {
            if (code == target) return turns;
            for (var at = 0; at < 8; at++) {
                var next = new StringBuilder(code);
                next[at / 2] = (char)('0' + (code[at / 2] - '0' + 1 + at % 2 * 8) % 10);
                if (seen.Add(next.ToString())) queue.Enqueue(next.ToString(), turns + 1);
            }
        }
        return -1;
    }

    static void Main() => throw new Exception();
}
