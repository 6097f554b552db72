public class Solution
{
    public int MinJumps(int[] arr)
    {
        var lists = new List<int>[100001];
        for (int i = 0; i < arr.Length; i++)
        {
            int key = Math.Abs(arr[i]);
            if (lists[key] == null) lists[key] = new List<int>();
            lists[key].Add(i);
        }
        var taken = new bool[arr.Length];
        var usedValues = new HashSet<int>();
        var waiting = new Queue<(int, int)>();

        void Offer(int index, int count)
        {
            if (index < 0 || index >= arr.Length || taken[index]) return;
            taken[index] = true;
            waiting.Enqueue((index, count));
        }

        void OfferAll(int size, int count)
        {
            if (lists[size] == null) return;
            foreach (int member in lists[size]) Offer(member, count);
            lists[size] = null;
        }

        Offer(0, 0);
        while (true)
        {
            var (at, made) = waiting.Dequeue();
            if (at == arr.Length - 1) return made;
            Offer(at - 1, made + 1);
            Offer(at + 1, made + 1);
            int stride = Math.Abs(arr[at]);
            if (stride == 0 || !usedValues.Add(stride)) continue;
            for (int m = stride; m <= 100000; m += stride) OfferAll(m, made + 1);
        }
    }
}
