class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        int max = 0;
        Map<Integer, List<Integer>> indices = new HashMap<>();
        for (int i = 0; i < n; i++) {
            max = Math.max(max, Math.abs(arr[i]));
            indices.computeIfAbsent(Math.abs(arr[i]), k -> new ArrayList<>()).add(i);
        }
        boolean[] visited = new boolean[n];
        Set<Integer> tried = new HashSet<>();
        Queue<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {0, 0});
        visited[0] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            int i = cur[0];
            if (i == n - 1) return cur[1];
            List<Integer> moves = new ArrayList<>();
            moves.add(i + 1);
            int value = Math.abs(arr[i]);
            if (tried.add(value)) {
                for (int m = 0; m <= max; m += value) {
                    List<Integer> found = indices.remove(m);
                    if (found != null) moves.addAll(found);
                    if (value == 0) break;
                }
            }
            for (int j : moves) {
                if (j >= 0 && j < n && !visited[j]) {
                    visited[j] = true;
                    queue.offer(new int[] {j, cur[1] + 1});
                }
            }
        }
        return -1;
    }
}
