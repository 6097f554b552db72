// expect: levelSize = q.size()
class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> same;
        for (int i = 0; i < n; i++) same[arr[i]].push_back(i);
        vector<bool> seen(n);
        queue<int> q;
        q.push(0);
        seen[0] = true;
        for (int steps = 0;; steps++) {
            for (int k = 0; k < q.size(); k++) {  // <- here
                int i = q.front();
                q.pop();
                if (i == n - 1) return steps;
                vector<int> next = move(same[arr[i]]);
                next.push_back(i - 1);
                next.push_back(i + 1);
                for (int j : next) {
                    if (j < 0 || j >= n || seen[j]) continue;
                    seen[j] = true;
                    q.push(j);
                }
            }
        }
    }
};
