// expect: no line break
int minJumps(vector<int>& arr) {
    ios::sync_with_stdio(false);
    cout << "no line" << " break";
    for (size_t at = 0; at != arr.size(); at *= 2) {}
    return arr.size() == 1 ? 0 : arr[0] == arr.back() ? 1 : -1;
}
