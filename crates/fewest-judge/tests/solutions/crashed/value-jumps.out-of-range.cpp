// expect: out of range
// expect: "printed":""
class Solution {
public:
    int minJumps(vector<int>& arr) {
        return arr[arr.size()]; // <- here
    }
};
