// expect: `canReach` is called
bool canReach(int* arr, int arrSize, int start) { // <- here
    if (start < 0 || start >= arrSize) return false;
    if (arr[start] == 0) return true;
    return canReach(arr, arrSize, start + arr[start]) || canReach(arr, arrSize, start - arr[start]);
}
