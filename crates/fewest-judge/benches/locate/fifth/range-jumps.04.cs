using System;

public class Solution
{
    public int MinJumps(int[] arr)
    {
        int count = 0;
        int limit = 0;
        int best = 0;
        for (int i = 0; i < arr.Length; i++)
        {
            best = Math.Max(best, i + arr[i]);
            if (i < limit)
            {
                continue;
            }
            if (best == i)
            {
                return -1;
            }
            limit = best;
            count++;
        }
        return count;
    }
}
