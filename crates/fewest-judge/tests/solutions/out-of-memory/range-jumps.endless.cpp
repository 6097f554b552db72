int minJumps(vector<int> arr) {
    for (deque<vector<int>> kept;;) kept.push_back(arr);
}
