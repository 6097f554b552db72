class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        vector<int> dist(10000, -1);
        for (auto& s : deadends) dist[stoi(s)] = -2;
        if (dist[0] == -2) return -1;
        queue<int> q;
        q.push(0);
        dist[0] = 0;
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            for (int d : {1, -1, 10, -10, 100, -100, 1000, -1000}) {
                int next = (cur + d + 10000) % 10000;
                if (dist[next] == -1) {
                    dist[next] = dist[cur] + 1;
                    q.push(next);
                }
            }
        }
        return dist[stoi(target)];
    }
};
