class Solution {
public:
    int countRoutes(vector<int>& arr) {
        const long long MOD = 1000000007;
        int n = arr.size();
        unordered_map<int, vector<int>> same;
        for (int i = 0; i < n; i++) same[arr[i]].push_back(i);

        vector<int> depth(n, INT_MAX);
        vector<long long> cnt(n, 0);
        depth[0] = 0;
        cnt[0] = 1;
        vector<int> cur = {0};
        int d = 0;
        while (!cur.empty()) {
            d++;
            vector<int> nxt;
            auto add = [&](int j, long long w) {
                if (depth[j] < d) return;
                if (depth[j] > d) nxt.push_back(j);
                depth[j] = d;
                cnt[j] = (cnt[j] + w) % MOD;
            };
            map<int, long long> sum;
            for (int i : cur) {
                sum[arr[i]] = cnt[i];
                for (int j : {i - 1, i + 1}) {
                    if (j >= 0 && j < n && arr[j] != arr[i]) add(j, cnt[i]);
                }
            }
            for (auto& p : sum) {
                for (int j : same[p.first]) add(j, p.second);
                same.erase(p.first);
            }
            cur = nxt;
        }
        return cnt[n - 1];
    }
};
