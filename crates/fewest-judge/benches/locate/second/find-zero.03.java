class Solution {
    public boolean canReach(int[] arr, int start) {
        BitSet marked = new BitSet(arr.length);
        Deque<Integer> open = new ArrayDeque<>();
        open.push(start);
        marked.set(start);
        while (!open.isEmpty()) {
            int cur = open.pop();
            if (arr[cur] == 0) return true;
            for (int sign : new int[] {1, -1}) {
                int to = cur + sign * arr[cur];
                if (to > 0 && to < arr.length && !marked.get(to)) {
                    marked.set(to);
                    open.push(to);
                }
            }
        }
        return false;
    }
}
