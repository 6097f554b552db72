public class Solution
{
    public int MinJumps(int[] arr)
    {
        int last = arr.Length - 1;
        if (arr[0] != arr[last])
        {
            return -1;
        }
        return 1;
    }
}
