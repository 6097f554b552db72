// expect: is private
class Solution {
    int minJumps(vector<int>& arr) { return 0; }
};
