class Solution {
public:
    int minJumps(vector<int>& arr) {
        const int last = arr.size() - 1;
        multimap<int, int> unused;
        for (int i = 0; i <= last; i++) unused.insert({arr[i], i});
        vector<bool> got(last + 1);
        queue<pair<int, int>> bfs;
        auto add = [&](int i, int d) {
            got[i] = true;
            bfs.push({i, d});
        };
        add(0, 0);
        while (bfs.front().first != last) {
            int i = bfs.front().first, d = bfs.front().second;
            bfs.pop();
            if (!got[i + 1]) add(i + 1, d + 1);
            else if (i > 0 && !got[i - 1]) add(i - 1, d + 1);
            auto span = unused.equal_range(arr[i]);
            for (auto it = span.first; it != span.second; ++it) {
                if (!got[it->second]) add(it->second, d + 1);
            }
            unused.erase(span.first, span.second);
        }
        return bfs.front().second;
    }
};
