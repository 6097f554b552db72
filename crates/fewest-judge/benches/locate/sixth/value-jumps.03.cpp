class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        vector<pair<int, int>> paixu;
        for (int i = 0; i < n; i++) paixu.emplace_back(arr[i], i);
        sort(paixu.begin(), paixu.end());

        unordered_map<int, int> bushu{{0, 0}};
        set<int> yongguo;
        vector<int> duilie{0};
        for (size_t tou = 0; duilie[tou] != n - 1; tou++) {
            int u = duilie[tou];
            vector<int> linju{u - 1, u + 1};
            if (yongguo.insert(arr[u]).second) {
                auto it = lower_bound(paixu.begin(), paixu.end(), make_pair(arr[u], 0));
                for (; it != paixu.end() && it->first == arr[u]; ++it)
                    linju.push_back(it->second);
            }
            int xin = bushu[u] + 1;
            for (int v : linju) {
                if (0 <= v < n) {
                    if (bushu.emplace(v, xin).second) duilie.push_back(v);
                }
            }
        }
        return bushu[n - 1];
    }
};
