// expect: a container that is empty
// expect: "printed":""
int minJumps(vector<int>& arr) {
    queue<int> waiting;
    return waiting.front(); // <- here
}
