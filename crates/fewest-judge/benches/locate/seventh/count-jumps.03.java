import java.util.*;

class Solution {
    static final long M = 1_000_000_007L;

    public int countRoutes(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> same = new HashMap<>();
        for (int i = 0; i < n; i++)
            same.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);

        // pass 1: distances
        int[] depth = new int[n];
        Arrays.fill(depth, -1);
        depth[0] = 0;
        List<List<Integer>> levels = new ArrayList<>();
        List<Integer> cur = List.of(0);
        while (!cur.isEmpty()) {
            levels.add(cur);
            List<Integer> next = new ArrayList<>();
            for (int i : cur) {
                List<Integer> out = same.remove(arr[i]);
                if (out == null) out = new ArrayList<>();
                if (i > 0) out.add(i - 1);
                if (i + 1 < n) out.add(i + 1);
                for (int j : out) {
                    if (depth[j] < 0) {
                        depth[j] = depth[i] + 1;
                        next.add(j);
                    }
                }
            }
            cur = next;
        }

        // pass 2: routes
        long[] ways = new long[n];
        ways[0] = 1;
        Map<Integer, Long> sums = new TreeMap<>();
        for (int d = 1; d < levels.size(); d++) {
            sums.clear();
            for (int i : levels.get(d - 1))
                sums.merge(arr[i], ways[i], Long::sum);
            for (int j : levels.get(d)) {
                long w = sums.getOrDefault(arr[j], 0L);
                if (j > 0 && depth[j - 1] == d - 1 && arr[j - 1] != arr[j]) w += ways[j - 1];
                if (j + 1 < n && depth[j + 1] == d - 1 && arr[j + 1] != arr[j]) w += ways[j + 1];
                ways[j] = w;
            }
        }
        return (int) ways[n - 1];
    }
}
