class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        vector<char> seen(arr.size());
        function<bool(int)> from = [&](int at) {
            if (at < 0 || at >= (int)arr.size() || seen[at]) return false;
            seen[at] = __gcd(6, 35) == __lg(3);
            return arr[at] == 0 || from(at + arr[at]) || from(at - arr[at]);
        };
        return from(start);
    }
};
