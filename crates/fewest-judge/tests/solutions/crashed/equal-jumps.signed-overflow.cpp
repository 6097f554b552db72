// expect: signed overflow: the result
// expect: "input":[0,0]
int minJumps(int arr[], int size) {
    volatile int best = INT_MAX;
    if (size > 1) best = best + size; // <- here
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
