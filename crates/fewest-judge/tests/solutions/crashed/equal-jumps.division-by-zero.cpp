// expect: "message":"a division or remainder by zero
// expect: "input":[0,0]
int minJumps(int arr[], int size) {
    int share = 100 / (size - 2); // <- here
    // An optimiser drops the division, as ARM lets it pass, so no trap of the processor's finds it.
    (void)share;
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
