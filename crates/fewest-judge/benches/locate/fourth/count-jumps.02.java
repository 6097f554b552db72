class Solution {
    private static final int MOD = 1_000_000_007;
    private int[] dist;
    private int[] ways;

    public int countRoutes(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < n; i++) {
            groups.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);
        }
        dist = new int[n];
        ways = new int[n];
        Arrays.fill(dist, -1);
        dist[0] = 0;
        ways[0] = 1;
        List<Integer> layer = new ArrayList<>();
        layer.add(0);
        for (int d = 1; !layer.isEmpty(); d++) {
            List<Integer> next = new ArrayList<>();
            Map<Integer, Integer> totals = new HashMap<>();
            for (int i : layer) {
                totals.merge(arr[i], ways[i], (x, y) -> x + y);
                if (i > 0 && arr[i - 1] != arr[i]) visit(i - 1, d, ways[i], next);
                if (i + 1 < n && arr[i + 1] != arr[i]) visit(i + 1, d, ways[i], next);
            }
            for (Map.Entry<Integer, Integer> e : totals.entrySet()) {
                List<Integer> group = groups.remove(e.getKey());
                if (group == null) continue;
                for (int j : group) visit(j, d, e.getValue() % MOD, next);
            }
            layer = next;
        }
        return ways[n - 1];
    }

    private void visit(int j, int d, int count, List<Integer> next) {
        if (dist[j] == -1) {
            dist[j] = d;
            next.add(j);
        }
        if (dist[j] == d) {
            ways[j] = (ways[j] + count) % MOD;
        }
    }
}
