import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int index = 0; index < n; index++) {
            groups.computeIfAbsent(Math.abs(arr[index]), value -> new ArrayList<>()).add(index);
        }
        int largest = Collections.max(groups.keySet());

        int[] jumps = new int[n];
        Arrays.fill(jumps, -1);
        jumps[0] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(0);
        while (!queue.isEmpty()) {
            int index = queue.remove();
            int value = Math.abs(arr[index]);
            List<Integer> targets = new ArrayList<>(List.of(index - 1, index + 1));
            if (groups.containsKey(0)) {
                targets.addAll(groups.remove(0));
            }
            // If this group has been dropped, so have those of all its multiples.
            if (groups.containsKey(value)) {
                for (int multiple = value; multiple <= largest; multiple += value) {
                    if (groups.containsKey(multiple)) {
                        targets.addAll(groups.remove(multiple));
                    }
                }
            }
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
