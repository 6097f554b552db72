import java.util.*;

class Solution {
    int[] dist, queue;
    int tail;

    void visit(int from, int to) {
        if (to < 0 || to >= dist.length || dist[to] != -1) return;
        dist[to] = dist[from] + 1;
        queue[tail++] = to;
    }

    public int minJumps(int[] arr) {
        Map<Integer, List<Integer>> map = new HashMap<>();
        for (int i = arr.length - 1; i >= 0; i--)
            map.computeIfAbsent(arr[i], v -> new LinkedList<>()).add(i);
        dist = new int[arr.length];
        queue = new int[arr.length];
        Arrays.fill(dist, -1);
        dist[0] = 0;
        tail = 1;
        for (int head = 0; head < tail; head++) {
            int u = queue[head];
            visit(u, u + 1);
            visit(u, u - 1);
            List<Integer> twins = map.get(u);
            if (twins != null) {
                for (int v : twins) visit(u, v);
                twins.clear();
            }
        }
        return dist[arr.length - 1];
    }
}
