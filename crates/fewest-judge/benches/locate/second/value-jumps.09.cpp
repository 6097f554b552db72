class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        vector<int> dp(n, 0);
        unordered_map<int, int> cheapest;
        cheapest[arr[0]] = 0;
        for (int i = 1; i < n; i++) {
            dp[i] = dp[i - 1] + 1;
            auto it = cheapest.find(arr[i]);
            if (it == cheapest.end()) {
                cheapest[arr[i]] = dp[i];
            } else {
                dp[i] = min(dp[i], it->second + 1);
                it->second = min(it->second, dp[i]);
            }
        }
        return dp[n - 1];
    }
};
