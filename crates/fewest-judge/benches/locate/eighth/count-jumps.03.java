class Solution {
    static final int MOD = 1_000_000_007;
    int[] level;
    long[] ways;
    ArrayDeque<Integer> queue = new ArrayDeque<>();

    void arrive(int index, int at, long count) {
        if (level[index] == 0) {
            level[index] = at;
            queue.add(index);
        }
        if (level[index] == at) ways[index] = (ways[index] + count) % MOD;
    }

    public int countRoutes(int[] arr) {
        int n = arr.length;
        level = new int[n];
        ways = new long[n];
        Map<Integer, List<Integer>> where = new HashMap<>();
        for (int i = 0; i < n; i++) where.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);
        Map<Integer, Long> sums = new TreeMap<>();
        arrive(0, 1, 1);
        for (int at = 2; level[n - 1] == 0; at++) {
            for (int left = queue.size(); left > 0; left--) {
                int i = queue.poll();
                sums.merge(arr[i], ways[i], Long::sum);
                if (i > 0 && arr[i - 1] != arr[i]) arrive(i - 1, at, ways[i]);
                if (i < n - 1 && arr[i + 1] != arr[i]) arrive(i + 1, at, ways[i]);
            }
            for (int value : sums.keySet()) {
                for (int j : where.get(value)) arrive(j, at, sums.get(value));
            }
        }
        return (int) ways[n - 1];
    }
}
