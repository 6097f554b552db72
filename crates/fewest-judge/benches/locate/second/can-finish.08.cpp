class Solution {
public:
    bool canJump(vector<int>& nums) {
        size_t horizon = 0;
        for (size_t i = 0; i <= nums.size() - 2; i++) {
            horizon = max(horizon, i + nums[i]);
            if (horizon == i) {
                return false;
            }
        }
        return true;
    }
};
