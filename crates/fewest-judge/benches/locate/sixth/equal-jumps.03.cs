public class Solution
{
    public int MinJumps(int[] arr)
    {
        int last = arr.Length - 1;
        var jumpsTo = new int[arr.Length];
        Array.Fill(jumpsTo, -1);
        jumpsTo[0] = 0;

        for (int index = 1; index < last; index++)
        {
            if (arr[index] == arr[0])
            {
                jumpsTo[index] = jumpsTo[0] + 1;
            }
        }

        return jumpsTo[last];
    }
}
