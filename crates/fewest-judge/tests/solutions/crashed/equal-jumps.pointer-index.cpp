// expect: an index is out of range
// expect: "input":[0,0,0]
// not: between calls
int minJumps(int arr[], int size) {
    int* seen = new int[size]();
    if (size > 2) seen[size] = 1; // <- here
    delete[] seen;
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
