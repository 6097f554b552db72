// expect: an index is out of range
int minJumps(int* arr, int size) {
    int* copy = malloc(1000 * sizeof(int));
    copy[size > 1000 ? 1000 : 0] = arr[0]; // <- here
    free(copy);
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
