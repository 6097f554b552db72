import java.util.*;

class Solution {
    private static final long MOD = 1_000_000_007L;

    private static class Group {
        final List<Integer> members = new ArrayList<>();
        int firstDepth = -1;
        long total;
    }

    public int countRoutes(int[] arr) {
        int n = arr.length;
        Map<Integer, Group> groups = new HashMap<>();
        for (int i = 0; i < n; i++) {
            groups.computeIfAbsent(arr[i], v -> new Group()).members.add(i);
        }

        // Pass 1: distances, and the order in which indices are met.
        int[] depth = new int[n];
        Arrays.fill(depth, -1);
        depth[0] = 0;
        int[] order = new int[n];
        int size = 1;
        for (int head = 0; head < size; head++) {
            int at = order[head];
            List<Integer> targets = new ArrayList<>(List.of(at - 1, at + 1));
            Group group = groups.get(arr[at]);
            if (group.firstDepth < 0) {
                group.firstDepth = depth[at];
                targets.addAll(group.members);
            }
            for (int to : targets) {
                if (to >= 0 && to < n && depth[to] < 0) {
                    depth[to] = depth[at] + 1;
                    order[size++] = to;
                }
            }
        }

        // Pass 2: each index collects from the level before it.
        long[] ways = new long[n];
        for (int at : order) {
            Group group = groups.get(arr[at]);
            long sum = at == 0 ? 1 : 0;
            for (int from = at - 1; from <= at + 1; from += 2) {
                if (from < 0 || from >= n || arr[from] == arr[at]) continue;
                if (depth[from] == depth[at] - 1) sum += ways[from];
            }
            if (depth[at] > group.firstDepth) sum += group.total;
            ways[at] = sum % MOD;
            if (depth[at] == group.firstDepth) {
                group.total = ways[at];
            }
        }
        return (int) ways[n - 1];
    }
}
