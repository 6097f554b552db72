class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        int[] d = new int[n];
        Arrays.fill(d, -1);
        Deque<Integer> q = new ArrayDeque<>();
        d[0] = 0;
        q.push(0);
        while (!q.isEmpty()) {
            int u = q.pop();
            for (int v = 0; v < n; v++) {
                if (d[v] == -1 && (Math.abs(u - v) == 1 || arr[u] == arr[v])) {
                    d[v] = d[u] + 1; // <- departs: `d[4]` became 3, but index 4 can be reached in 2 moves.
                    q.push(v);
                }
            }
        }
        return d[n - 1];
    }
}
// input: [0,1,0,2,1]
// returns: 3
// pointers: u v
// marks: q
// tables: d
