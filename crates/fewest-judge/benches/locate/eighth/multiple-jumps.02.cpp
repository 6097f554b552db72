class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size(), biggest = 0;
        for (int v : arr) biggest = max(biggest, abs(v));
        vector<vector<int>> slots(biggest + 1);
        for (int i = 0; i < n; i++) slots[abs(arr[i])].push_back(i);
        vector<char> spent(biggest + 1, 0);
        vector<int> moves(n, -1);
        deque<int> dq = {0};
        moves[0] = 0;
        while (!dq.empty()) {
            int u = dq.front();
            dq.pop_front();
            auto go = [&](int w) {
                if (w < 0 || w >= n || moves[w] >= 0) return;
                moves[w] = moves[u] + 1;
                dq.push_back(w);
            };
            go(u + 1);
            go(u - 1);
            int base = abs(arr[u]);
            if (spent[base]) continue;
            spent[base] = 1;
            for (int m = 0; m <= biggest; m += base) {
                for (int w : slots[m]) go(w);
                slots[m].clear();
            }
        }
        return moves.back();
    }
};
