// expect: never ends
int minJumps(int arr[], int size) {
    int jumps = 0;
    while (size > 1) jumps++;
    return jumps;
}
