// expect: at > far
bool canJump(vector<int>& nums) {
    typedef pair<int, int> Span;
    int n = nums.size(), far = 0;
    for (int at = 0; at < n; at++) {
        Span span{at, at + nums[at]};
        if (at >= far) return false; // <- here
        far = max(far, span.second);
    }
    return true;
}
