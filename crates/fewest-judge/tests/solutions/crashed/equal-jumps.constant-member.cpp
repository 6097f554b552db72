// expect: before it was given a value
class Solution {
    static const int FAR = 1000;

public:
    int minJumps(vector<int>& arr) {
        int jumps;
        return min(FAR, jumps); // <- here
    }
};
