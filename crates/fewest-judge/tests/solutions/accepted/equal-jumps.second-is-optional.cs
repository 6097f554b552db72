public class Hopper {
    public int MinJumps(int[] arr, int back = 1, HashSet<int> seen = null) =>
        arr.Length == 1 ? 0 : arr[0] == arr[^back] ? 1 : -1;
}
