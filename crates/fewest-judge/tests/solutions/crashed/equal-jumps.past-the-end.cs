public class Solution {
    public int MinJumps(int[] arr) {
        Console.Write("seen"); // expect: seen
        return arr[arr.Length]; // <- here
    }
}
// expect: IndexOutOfRangeException
