public class Solution
{
    public int MinJumps(int[] arr)
    {
        int n = arr.Length;
        if (arr[0] == arr[n - 1])
        {
            return 1;
        }
        return -1;
    }
}
