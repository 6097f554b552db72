int minJumps(int* arr, int arrSize) {
    while (arrSize) {}
    return 0;
}
