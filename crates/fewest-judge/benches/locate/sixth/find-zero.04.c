static int q[50005];
static char vis[50005];

bool canReach(int* a, int n, int s) {
    memset(vis, 0, n);
    int t = 0;
    q[t++] = s;
    vis[s] = 1;
    for (int h = 0; h < t; h++) {
        int u = q[h];
        if (!a[u]) return true;
        for (int sg = -1; sg <= 1; sg += 2) {
            int v = u + sg * a[h];
            if (v < 0 || v >= n || vis[v]) continue;
            vis[v] = 1;
            q[t++] = v;
        }
    }
    return false;
}
