#include <bits/stdc++.h>
using namespace std;

class Solution {
    static constexpr int BIG = 1000000;
    vector<int> memo;

    int solve(const vector<int>& arr, int i) {
        int n = arr.size();
        if (i == n - 1) return 0;
        if (arr[i] == 0) return BIG;
        if (memo[i] != -1) return memo[i];
        int best = INT_MAX;
        for (int j = min(n - 1, i + arr[i]); j > i; j--) {
            best = min(best, 1 + solve(arr, j));
        }
        return memo[i] = best;
    }

public:
    int minJumps(vector<int>& arr) {
        memo.assign(arr.size(), -1);
        int res = solve(arr, 0);
        return res == BIG ? -1 : res;
    }
};
