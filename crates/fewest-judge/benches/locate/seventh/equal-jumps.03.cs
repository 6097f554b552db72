using System;

public class Solution
{
    public int MinJumps(int[] arr)
    {
        int position = 0;
        int jumps = 0;
        while (position != arr.Length - 1)
        {
            int furthest = Array.IndexOf(arr, arr[position]);
            if (furthest == position)
            {
                return -1;
            }
            position = furthest;
            jumps++;
        }
        return jumps;
    }
}
