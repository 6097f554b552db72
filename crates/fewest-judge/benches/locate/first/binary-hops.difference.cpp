#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<int> diff(2 * n + 2, 0);
        diff[0] = 1;
        diff[1] = -1;
        int cover = 0;
        for (int i = 0; i < n; i++) {
            cover += diff[i];
            if (cover > 0 && s[i] == '0') {
                if (i == n - 1) return true;
                diff[i + minJump]++;
                diff[i + maxJump]--;
            }
        }
        return false;
    }
};
