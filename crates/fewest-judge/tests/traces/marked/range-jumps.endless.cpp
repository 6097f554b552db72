int minJumps(vector<int>& arr) {
    int at = 0, jumps = 0;
    for (int round = 0; round < 1500; round++) {
        jumps = 0;
    }
    while (at < arr.size() - 1) { // <- circles
        at += arr[at]; // <- circles
        jumps++; // <- circles
    }
    return jumps;
}
// The steps run out before the loop is reached.
// input: [0,1]
// note: The trace ends after
