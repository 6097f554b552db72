// not: unchecked
int minJumps(vector<int>& arr) {
    if (arr.size() == 1) goto alone;
    int last;
    last = arr.back();
    return arr[0] == last ? 1 : -1;
alone:
    return 0;
}
