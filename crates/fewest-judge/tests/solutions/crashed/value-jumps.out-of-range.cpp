// expect: out of range
class Solution {
public:
    int minJumps(vector<int>& arr) {
        return arr[arr.size()]; // <- here
    }
};
