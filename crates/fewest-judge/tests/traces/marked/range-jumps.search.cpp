class Solution {
public:
    int minJumps(vector<int>& arr) {
        unordered_map<int, int> dist{{0, 0}}; // only: {"arr": [1,1]}
        queue<int> waiting;
        waiting.push(0);
        while (!waiting.empty()) {
            int at = waiting.front(); // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "waiting": [1]}
            waiting.pop();
            cout << "at " << at << "\n";
            for (int to = at + 1; to <= at + arr[at] && to < arr.size(); to++) {
                dist[to] = dist[at] + 1; // sees: {"at": 0, "to": 1, "waiting": []}
                waiting.push(to);
            }
        }
        return dist[arr.size() - 1]; // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "waiting": []}
    }
};
// input: [1,1]
// lines: 4 5 6 7 8 9 10 11 12 13 11 7 8 9 10 11 7 16
// calls: minJumps/0
// prints: "at 0\nat 1\n"
// returns: 1
