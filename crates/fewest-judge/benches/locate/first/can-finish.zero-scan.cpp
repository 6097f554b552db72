#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int n = nums.size();
        // only zeros can stop us, so check that each one can be passed
        for (int z = n - 2; z >= 0; z--) {
            if (nums[z] != 0) continue;
            int from = z - 1;
            while (from >= 0 && from + nums[from] < z) {
                from--;
            }
            if (from < 0) return false;
            z = from;
        }
        return true;
    }
};
