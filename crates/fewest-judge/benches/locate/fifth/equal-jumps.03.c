int minJumps(int* arr, int arrSize) {
    int last = arrSize - 1;
    int jumps = -1;
    if (last == 0) {
        jumps = 0;
    } else if (arr[0] = arr[last]) {
        jumps = 1;
    }
    return jumps;
}
