#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        if (n == 1) return 0;
        int maxReach = 0, cnt = 0;
        for (int i = 0; i < n && i <= maxReach; i++) {
            if (i + arr[i] > maxReach) {
                maxReach = i + arr[i];
                cnt++;
            }
            if (maxReach >= n - 1) return cnt;
        }
        return -1;
    }
};
