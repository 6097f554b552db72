// expect: before it was given a value
// expect: "input":[0,0]
int minJumps(int* arr, int size) {
    long long* costs = malloc(size * sizeof *costs);
    costs[0] = 0;
    if (costs[size - 1] == 7) return 7; // <- here
    free(costs);
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
