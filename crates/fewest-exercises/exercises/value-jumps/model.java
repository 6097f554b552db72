import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int index = 0; index < n; index++) {
            groups.computeIfAbsent(arr[index], value -> new ArrayList<>()).add(index);
        }

        int[] jumps = new int[n];
        Arrays.fill(jumps, -1);
        jumps[0] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(0);
        while (!queue.isEmpty()) {
            int index = queue.remove();
            // Once used, a group has nothing more to offer, so it is dropped.
            List<Integer> group = groups.remove(arr[index]);
            List<Integer> targets = group == null ? new ArrayList<>() : group;
            targets.add(index - 1);
            targets.add(index + 1);
            for (int target : targets) {
                if (target >= 0 && target < n && jumps[target] == -1) {
                    jumps[target] = jumps[index] + 1;
                    queue.add(target);
                }
            }
        }
        return jumps[n - 1];
    }
}
