#include <vector>
#include <algorithm>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int last = (int)arr.size() - 1;
        int i = 0, reach = 0, jumps = 0;
        while (reach < last) {
            int nextReach = reach;
            while (i <= reach) {
                nextReach = max(nextReach, i + arr[i]);
                i++;
            }
            reach = nextReach;
            jumps++;
        }
        return jumps;
    }
};
