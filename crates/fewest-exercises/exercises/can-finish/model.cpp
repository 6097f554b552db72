#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int length = nums.size();
        int farthest = 0;  // Every index up to this one can be reached.
        for (int index = 0; index < length; index++) {
            if (index > farthest) return false;
            farthest = max(farthest, index + nums[index]);
        }
        return true;
    }
};
