import java.util.*;

class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        HashMap<Integer, ArrayList<Integer>> same = new HashMap<>();
        for (int i = 0; i < n; i++) {
            same.putIfAbsent(arr[i], new ArrayList<>());
            same.get(arr[i]).add(i);
        }
        Set<Integer> head = new HashSet<>();
        Set<Integer> tail = new HashSet<>();
        head.add(0);
        tail.add(n - 1);
        boolean[] used = new boolean[n];
        used[0] = true;
        used[n - 1] = true;
        int steps = 0;
        while (!head.isEmpty()) {
            if (head.size() > tail.size()) {
                Set<Integer> tmp = head;
                head = tail;
                tail = tmp;
            }
            Set<Integer> layer = new HashSet<>();
            for (int i : head) {
                List<Integer> moves = new ArrayList<>(same.get(arr[i]));
                same.get(arr[i]).clear();
                if (i > 0) moves.add(i - 1);
                if (i < n - 1) moves.add(i + 1);
                for (int j : moves) {
                    if (tail.contains(j)) return steps + 1;
                    if (!used[j]) {
                        used[j] = true;
                        layer.add(j);
                    }
                }
            }
            head = layer;
            steps++;
        }
        return -1;
    }
}
