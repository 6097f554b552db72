// expect: before it was given a value
int minJumps(vector<int>& arr) {
    if (arr.size() == 1) goto alone;
    int matches;
    for (int value : arr) matches += value == arr[0]; // <- here
    return arr[0] == arr.back() ? 1 : -1;
alone:
    return 0;
}
