// expect: is put in `queue`
public class Solution {
    public bool CanReach(int[] arr, int start) {
        var queue = new Queue<int>();
        queue.Enqueue(start);
        while (queue.Count > 0) {
            int at = queue.Dequeue();
            if (arr[at] == 0) return true;
            foreach (int to in new[] { at - arr[at], at + arr[at] }) {
                if (to >= 0 && to < arr.Length) queue.Enqueue(to); // <- here
            }
        }
        return false;
    }
}
