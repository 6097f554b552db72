int minJumps(vector<int>& arr, int from) {
    return from + 1 == (int)arr.size() ? 0 : arr.at(from) == arr.back() ? 1 : -1;
}
