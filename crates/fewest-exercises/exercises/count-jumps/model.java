import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static final int MODULUS = 1_000_000_007;

    public int countRoutes(int[] arr) {
        int last = arr.length - 1;
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int index = 0; index <= last; index++) {
            groups.computeIfAbsent(arr[index], value -> new ArrayList<>()).add(index);
        }

        // Each index of the current level, with its number of shortest routes.
        Map<Integer, Integer> level = Map.of(0, 1);
        boolean[] seen = new boolean[arr.length];
        while (!level.containsKey(last)) {
            level.keySet().forEach(index -> seen[index] = true);
            Map<Integer, Integer> next = new HashMap<>();
            Map<Integer, Integer> totals = new HashMap<>();
            level.forEach((index, routes) -> {
                totals.merge(arr[index], routes, Solution::add);
                for (int step : new int[] {index - 1, index + 1}) {
                    // An equal neighbour is counted with its group.
                    if (step >= 0 && step <= last && !seen[step] && arr[step] != arr[index]) {
                        next.merge(step, routes, Solution::add);
                    }
                }
            });
            totals.forEach((value, total) -> {
                for (int member : groups.getOrDefault(value, List.of())) {
                    if (!seen[member]) {
                        next.merge(member, total, Solution::add);
                    }
                }
                groups.remove(value);
            });
            level = next;
        }
        return level.get(last);
    }

    private static int add(int left, int right) {
        return (left + right) % MODULUS;
    }
}
