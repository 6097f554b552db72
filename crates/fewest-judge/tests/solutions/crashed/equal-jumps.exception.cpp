// expect: an exception was not caught
int minJumps(vector<int>& arr) {
    return arr.at(arr.size()); // <- here
}
