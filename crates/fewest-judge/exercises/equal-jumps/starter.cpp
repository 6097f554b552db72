class Solution {
public:
    int minJumps(vector<int>& arr) {
        return 0;
    }
};
