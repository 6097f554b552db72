// expect: an index is out of range
int minJumps(int arr[], int size) {
    int* copy = new int[1000];
    copy[size > 1000 ? 1000 : 0] = arr[0]; // <- here
    delete[] copy;
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
