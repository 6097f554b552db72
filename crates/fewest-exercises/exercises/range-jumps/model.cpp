#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int last = arr.size() - 1;
        int jumps = 0;
        int windowEnd = 0;  // The last index that this many jumps can reach.
        int farthest = 0;   // The last index that one more jump can reach.
        for (int index = 0; index < last; index++) {
            farthest = max(farthest, index + arr[index]);
            if (index == windowEnd) {
                if (farthest == index) return -1;
                jumps++;
                windowEnd = farthest;
            }
        }
        return jumps;
    }
};
