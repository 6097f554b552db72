class Solution {
    vector<bool> seen;

    bool dfs(const vector<int>& arr, int i) {
        if (i < 0 || i >= (int)arr.size() || seen[i])
            return false;
        if (arr[i] == 0)
            return true;
        seen[i] = true;
        bool viaLeft = dfs(arr, i - arr[i]);
        bool viaRight = dfs(arr, i + arr[i]);
        return viaLeft && viaRight;
    }

public:
    bool canReach(vector<int>& arr, int start) {
        seen.assign(arr.size(), false);
        return dfs(arr, start);
    }
};
