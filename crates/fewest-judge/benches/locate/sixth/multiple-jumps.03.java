import java.util.*;

class Solution {
    int[] head, link, dis, q;
    int tail;

    void go(int v, int d) {
        if (v < 0 || v >= dis.length || dis[v] != 0) return;
        dis[v] = d;
        q[tail++] = v;
    }

    void take(int x, int d) {
        for (int e = head[x]; e != -1; e = link[e]) go(e, d);
        head[x] = -1;
    }

    public int minJumps(int[] arr) {
        int n = arr.length, mx = 0;
        for (int x : arr) mx = Math.max(mx, Math.abs(x));
        head = new int[mx + 1];
        Arrays.fill(head, -1);
        link = new int[n]; dis = new int[n]; q = new int[n];
        for (int i = 0; i < n; i++) {
            int x = Math.abs(arr[i]);
            link[i] = head[x];
            head[x] = i;
        }
        boolean[] done = new boolean[mx + 1];
        tail = 0;
        go(0, 1);
        for (int h = 0; h < tail; h++) {
            int u = q[h], x = Math.abs(arr[u]), d = dis[u] + 1;
            go(u + 1, d);
            go(u - 1, d);
            take(0, d);
            if (done[x]) continue;
            done[x] = true;
            for (int y = x; y <= mx; y += x) take(y, d);
        }
        return dis[n - 1] - 1;
    }
}
