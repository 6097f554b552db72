// expect: grows as n × n
class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        vector<int> moves(n, -1), order = {0};
        moves[0] = 0;
        for (size_t next = 0; next < order.size(); next++) {
            int at = order[next];
            for (int to = 0; to < n; to++) {  // <- here
                if (moves[to] < 0 && (arr[to] == arr[at] || abs(to - at) == 1)) {
                    moves[to] = moves[at] + 1;
                    order.push_back(to);
                }
            }
        }
        return moves[n - 1];
    }
};
