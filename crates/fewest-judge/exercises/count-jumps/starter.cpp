class Solution {
public:
    int countRoutes(vector<int>& arr) {
        return 0;
    }
};
