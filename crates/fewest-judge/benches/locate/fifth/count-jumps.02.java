import java.util.*;

class Solution {
    private static final long MOD = 1_000_000_007L;
    private int[] dist;
    private long[] ways;
    private List<Integer> next;

    public int countRoutes(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> same = new HashMap<>();
        for (int i = 0; i < n; i++) {
            same.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);
        }
        dist = new int[n];
        ways = new long[n];
        Arrays.fill(dist, -1);
        dist[0] = 0;
        ways[0] = 1;
        List<Integer> level = new ArrayList<>();
        level.add(0);
        for (int d = 1; !level.isEmpty(); d++) {
            next = new ArrayList<>();
            Map<Integer, Long> total = new HashMap<>();
            for (int i : level) {
                total.put(arr[i], ways[i]);
                if (i > 0 && arr[i - 1] != arr[i]) relax(i - 1, d, ways[i]);
                if (i + 1 < n && arr[i + 1] != arr[i]) relax(i + 1, d, ways[i]);
            }
            for (Map.Entry<Integer, Long> e : total.entrySet()) {
                List<Integer> group = same.remove(e.getKey());
                if (group == null) continue;
                for (int j : group) relax(j, d, e.getValue());
            }
            level = next;
        }
        return (int) ways[n - 1];
    }

    private void relax(int j, int d, long count) {
        if (dist[j] == -1) {
            dist[j] = d;
            next.add(j);
        }
        if (dist[j] == d) {
            ways[j] = (ways[j] + count) % MOD;
        }
    }
}
