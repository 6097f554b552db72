int minJumps(int* arr, int arrSize) {
    return max(arr[0], 1); // <- here
}
// expect: Write your own
