#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    bool dfs(vector<int>& arr, int i, vector<bool>& seen) {
        if (i < 0 || i >= (int)arr.size()) return false;
        if (seen[i]) return false;
        if (arr[i] == 0) return true;
        return dfs(arr, i + arr[i], seen) || dfs(arr, i - arr[i], seen);
    }

    bool canReach(vector<int>& arr, int start) {
        vector<bool> seen(arr.size(), false);
        return dfs(arr, start, seen);
    }
};
