class Solution {
public:
    int minJumps(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n, INT_MAX);
        dp[0] = 0;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j <= i + nums[i] && j < n; j++) {
                dp[j] = dp[i] + 1; // <- departs: `dp[2]` became 2, but index 2 can be reached in 1 move.
            }
        }
        return dp[n - 1];
    }
};
// input: [2,1,0]
// returns: 2
// pointers: i j
// marks: none
// tables: dp
