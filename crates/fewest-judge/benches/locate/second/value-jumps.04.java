class Solution {
    private final Queue<int[]> pending = new LinkedList<>();
    private boolean[] queued;

    public int minJumps(int[] arr) {
        pending.clear();
        queued = new boolean[arr.length];
        Map<Integer, List<Integer>> indices = new HashMap<>();
        for (int i = arr.length - 1; i >= 0; i--) {
            indices.putIfAbsent(arr[i], new ArrayList<>());
            indices.get(arr[i]).add(i);
        }

        visit(0, 0);
        while (!pending.isEmpty()) {
            int[] top = pending.poll();
            int pos = top[0], jumps = top[1];
            if (pos == arr.length - 1) {
                return jumps;
            }
            visit(pos + 1, jumps + 1);
            for (int same : indices.get(arr[pos])) {
                visit(same, jumps + 1);
            }
            indices.remove(arr[pos]);
        }
        return -1;
    }

    private void visit(int pos, int jumps) {
        if (pos < 0 || pos >= queued.length || queued[pos]) {
            return;
        }
        queued[pos] = true;
        pending.offer(new int[] {pos, jumps});
    }
}
