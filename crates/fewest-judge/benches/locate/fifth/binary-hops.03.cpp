#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<bool> ok(n, false);
        ok[0] = true;
        int j = 0;
        for (int i = 0; i < n; i++) {
            j = max(j, i + minJump);
            while (j < n && j <= i + maxJump) {
                if (s[j] == '0') ok[j] = true;
                j++;
            }
        }
        return ok[n - 1];
    }
};
