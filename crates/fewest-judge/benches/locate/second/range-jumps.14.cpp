class Solution {
public:
    int solve(int ind, vector<int>& arr, vector<int>& memo) {
        int n = arr.size();
        if (ind >= n - 1) return 1;
        if (memo[ind] != -1) return memo[ind];

        int mini = 1e8;
        for (int len = arr[ind]; len >= 1; len--) {
            mini = min(mini, 1 + solve(ind + len, arr, memo));
        }
        return memo[ind] = mini;
    }

    int minJumps(vector<int>& arr) {
        vector<int> memo(arr.size(), -1);
        int res = solve(0, arr, memo);
        if (res >= 1e8) return -1;
        return res;
    }
};
