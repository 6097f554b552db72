// expect: before it was given a value
int minJumps(int* arr, int size) {
    bool seen[size];
    seen[0] = true;
    if (seen[size - 1]) seen[0] = false; // <- here
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
