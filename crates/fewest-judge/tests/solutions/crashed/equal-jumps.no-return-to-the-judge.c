// expect: without a return
int minJumps(int* arr, int size) {
    if (size == 1) return 0;
    if (arr[0] == arr[size - 1]) return 1;
} // <- here
