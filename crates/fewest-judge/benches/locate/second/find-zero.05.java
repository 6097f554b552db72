class Solution {
    public boolean canReach(int[] arr, int start) {
        Queue<Integer> q = new LinkedList<>();
        q.add(start);

        while (!q.isEmpty()) {
            int node = q.poll();
            if (arr[node] == 0) {
                return true;
            }
            if (arr[node] < 0) {
                continue;
            }
            arr[node] = -1;
            int hop = arr[node];
            if (node + hop < arr.length) {
                q.add(node + hop);
            }
            if (node - hop >= 0) {
                q.add(node - hop);
            }
        }
        return false;
    }
}
