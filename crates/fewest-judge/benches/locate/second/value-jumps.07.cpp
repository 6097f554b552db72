class Solution {
public:
    int minJumps(vector<int>& arr) {
        const int n = arr.size();
        unordered_map<int, vector<int>> at;
        for (int i = 0; i < n; ++i) at[arr[i]].push_back(i);

        using Item = pair<int, int>;
        priority_queue<Item, vector<Item>, greater<Item>> pq;
        vector<char> used(n, 0);
        pq.emplace(0, 0);
        used[0] = 1;
        while (!pq.empty()) {
            auto& [cost, i] = pq.top();
            pq.pop();
            if (i == n - 1) return cost;
            vector<int> out;
            out.swap(at[arr[i]]);
            if (i > 0) out.push_back(i - 1);
            out.push_back(i + 1);
            for (int j : out) {
                if (used[j]) continue;
                used[j] = 1;
                pq.emplace(cost + 1, j);
            }
        }
        return -1;
    }
};
