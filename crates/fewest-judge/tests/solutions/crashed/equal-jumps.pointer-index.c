// expect: an index is out of range
// expect: "input":[0,0,0]
// not: between calls
int minJumps(int* arr, int size) {
    int* seen = calloc(size, sizeof(int));
    if (size > 2) seen[size] = 1; // <- here
    free(seen);
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
