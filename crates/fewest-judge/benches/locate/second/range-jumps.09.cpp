class Solution {
    int f[10005];

public:
    int minJumps(vector<int>& arr) {
        const int INF = 1e9;
        int n = arr.size();
        memset(f, INF, sizeof(f));
        f[0] = 0;
        for (int i = 0; i < n; i++)
            for (int k = 1; k <= arr[i] && i + k < n; k++)
                f[i + k] = min(f[i + k], f[i] + 1);
        return f[n - 1] >= INF ? -1 : f[n - 1];
    }
};
