class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> same = new HashMap<>();
        for (int i = 0; i < n; i++) {
            same.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);
        }
        int[] dist = new int[n];
        Arrays.fill(dist, -1);
        dist[0] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.offer(0);
        while (!queue.isEmpty()) {
            int i = queue.poll();
            List<Integer> moves = same.get(arr[i]);
            same.get(arr[i]).clear();
            moves.add(i - 1);
            moves.add(i + 1);
            for (int j : moves) {
                if (j >= 0 && j < n && dist[j] == -1) {
                    dist[j] = dist[i] + 1;
                    queue.offer(j);
                }
            }
        }
        return dist[n - 1];
    }
}
