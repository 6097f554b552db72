public class Solution {
    private readonly HashSet<int> seen = new();

    public bool CanReach(int[] arr, int start) =>
        start >= 0 && start < arr.Length && seen.Add(start)
        && (arr[start] == 0 || CanReach(arr, start + arr[start]) || CanReach(arr, start - arr[start]));
}
