public class Solution {
    const int Limit = 7;
    double best = 0.5;

    record Place(int At, char Letter);

    public int MinJumps(int[] arr) {
        int later;
        var heap = new PriorityQueue<Place, int>(); // only: {"arr": [0], "this.best": "0.5", "Limit": 7}
        heap.Enqueue(new Place(4, 'x'), 1);
        var seen = new HashSet<(int, bool)> { (1, true) };
        var grid = new int[,] { { 1, 2 }, { 3, 4 } };
        var lazy = arr.Select(it => { Console.Write("ran"); return it; });
        Span<int> span = stackalloc int[2];
        var lengthy = new int[100000];
        if (!new Dictionary<int, int>().TryGetValue(0, out later)) later = 5;
        // sees: {"heap": [[{"At":4,"Letter":"x"},1]], "seen": [[1,true]], "grid": [[1,2],[3,4]], "lazy": "<iterator>", "later": 5}
        // cut: lengthy
        return span[0];
    }
}
// input: [0]
// calls: MinJumps/0
// returns: 0
