// expect: out of range
int seen[40000];

int minJumps(vector<int>& arr) {
    seen[arr.size()] = 1; // <- here
    return arr.size() == 1 ? 0 : arr[0] == arr.back() ? 1 : -1;
}
