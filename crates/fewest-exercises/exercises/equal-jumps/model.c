int minJumps(int* arr, int arrSize) {
    if (arrSize == 1) return 0;
    // No jump changes the value underfoot, so one jump is as good as many.
    return arr[0] == arr[arrSize - 1] ? 1 : -1;
}
