class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> same;
        for (int i = 0; i < n; i++) same[arr[i]].push_back(i);
        vector<int> dist(n, -1), q = {0};
        dist[0] = 0;
        for (size_t head = 0; head < q.size(); head++) {
            int i = q[head];
            if (i == n - 1) break;
            for (int j : {i - 1, i + 1})
                if (j >= 0 && dist[j] < 0) dist[j] = dist[i] + 1, q.push_back(j);
            for (int j : same[arr[i]])
                if (dist[j] < 0) dist[j] = dist[i] + 1, q.push_back(j);
        }
        return dist[n - 1];
    }
};
