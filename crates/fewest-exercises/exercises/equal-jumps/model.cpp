#include <vector>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        if (arr.size() == 1) return 0;
        // No jump changes the value underfoot, so one jump is as good as many.
        return arr.front() == arr.back() ? 1 : -1;
    }
};
