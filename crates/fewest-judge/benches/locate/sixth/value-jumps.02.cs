public class Solution
{
    public int MinJumps(int[] arr)
    {
        var positionsByValue = Enumerable.Range(0, arr.Length).ToLookup(i => arr[i]);
        var exhaustedValues = new HashSet<int>();
        var jumpCounts = new int?[arr.Length];
        var waiting = new Queue<int>();

        void Discover(int position, int jumps)
        {
            if (position < 0 || position >= arr.Length || jumpCounts[position].HasValue)
                return;
            jumpCounts[position] = jumps;
            waiting.Enqueue(position);
        }

        Discover(0, 0);
        while (waiting.TryDequeue(out int current))
        {
            int nextCount = jumpCounts[current].Value + 1;
            Discover(current + 1, nextCount);
            if (exhaustedValues.Add(arr[current]))
            {
                foreach (int match in positionsByValue[arr[current]])
                    Discover(match, nextCount);
            }
        }

        return jumpCounts[arr.Length - 1].Value;
    }
}
