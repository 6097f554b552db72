class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        int jumps = 0;
        int currentEnd = 0;
        int bestEnd = 0;
        for (int i = 0; i + 1 < n; ++i) {
            bestEnd = i + arr[i];
            if (i == currentEnd) {
                ++jumps;
                currentEnd = bestEnd;
            }
        }
        return jumps;
    }
};
