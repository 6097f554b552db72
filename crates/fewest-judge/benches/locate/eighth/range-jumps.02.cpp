class Solution {
public:
    int minJumps(vector<int>& arr) {
        int lo = 0, hi = 0, leaps = 0;
        while (hi < (int)arr.size() - 1) {
            int best = hi;
            for (int k = lo; k <= hi; k++) {
                best = max(best, k + arr[k]);
            }
            if (best == hi) return -1;
            hi = best;
            lo = hi + 1;
            leaps++;
        }
        return leaps;
    }
};
