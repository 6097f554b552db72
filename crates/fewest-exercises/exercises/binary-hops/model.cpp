#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int length = s.size();
        vector<bool> reached(length);
        reached[0] = true;
        int takeoffs = 0;  // The reached indices from index - maxJump to index - minJump.
        for (int index = minJump; index < length; index++) {
            if (reached[index - minJump]) takeoffs++;
            if (index > maxJump && reached[index - maxJump - 1]) takeoffs--;
            reached[index] = takeoffs > 0 && s[index] == '0';
        }
        return reached.back();
    }
};
