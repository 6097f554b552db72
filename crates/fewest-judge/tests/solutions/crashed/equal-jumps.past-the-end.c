int minJumps(int* arr, int arrSize) {
    printf("seen"); // expect: seen
    return arr[arrSize]; // <- here
}
// expect: out of range
