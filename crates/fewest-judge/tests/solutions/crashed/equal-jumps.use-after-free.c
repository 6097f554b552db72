int minJumps(int* arr, int arrSize) {
    int* own = calloc(1, sizeof(int));
    free(own);
    return *own; // <- here
}
// expect: after it was freed
