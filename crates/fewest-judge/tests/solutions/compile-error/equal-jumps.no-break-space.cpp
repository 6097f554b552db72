// expect: a no-break space
int minJumps(vector<int>& arr) {
    return 0; // <- here
}
