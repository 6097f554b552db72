class Solution {
public:
    int minJumps(vector<int>& arr) {
        int target = (int)arr.size() - 1;
        if (target == 0) return 0;
        vector<int> options;
        for (int j = 1; j <= target; ++j) {
            if (arr[j] == arr[0]) options.push_back(j);
        }
        if (options.empty()) return -1;
        return options.front() == target ? 1 : -1;
    }
};
