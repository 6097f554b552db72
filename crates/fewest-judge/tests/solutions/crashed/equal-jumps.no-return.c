// expect: without a return
bool ends_match(int* arr, int last) {
    if (arr[0] == arr[last]) return true;
} // <- here

int minJumps(int* arr, int size) {
    return size == 1 ? 0 : ends_match(arr, size - 1) ? 1 : -1;
}
