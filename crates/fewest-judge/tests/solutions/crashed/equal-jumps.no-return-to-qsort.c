// expect: without a return
int compare(const void* left, const void* right) {
    if (*(int*)left != *(int*)right) return *(int*)left < *(int*)right ? -1 : 1;
} // <- here

int minJumps(int* arr, int size) {
    int jumps = size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
    qsort(arr, size, sizeof *arr, compare);
    return jumps;
}
