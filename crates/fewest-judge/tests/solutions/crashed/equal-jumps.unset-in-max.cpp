// expect: before it was given a value
int minJumps(vector<int>& arr) {
    int highest;
    for (int value : arr) highest = max(highest, value); // <- here
    return arr.size() == 1 ? 0 : arr[0] == arr.back() ? 1 : -1;
}
