// expect: out of range
// expect: at the top, and in the call
static int top = printf("at the top, ");

int minJumps(vector<int>& arr) {
    printf("and in the call");
    vector<bool> seen(arr.size());
    seen[arr.size()] = true; // <- here
    return arr.size() == 1 ? 0 : arr[0] == arr.back() ? 1 : -1;
}
