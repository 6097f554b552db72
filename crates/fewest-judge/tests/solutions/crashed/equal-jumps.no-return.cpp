// expect: without a return
int minJumps(vector<int>& arr) {
    if (arr.size() == 1) return 0;
    if (arr.front() == arr.back()) return 1;
}
