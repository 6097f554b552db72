// expect: exit status: 3
int minJumps(vector<int>& arr) {
    exit(3); // <- here
}
