int minJumps(int* arr, int arrSize) {
    printf("seen"); // expect: seen
    return arr[arrSize]; // <- here
}
// expect: outside its array
