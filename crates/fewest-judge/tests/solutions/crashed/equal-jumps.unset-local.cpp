// expect: before it was given a value
// expect: "input":[0,0]
int minJumps(int arr[], int size) {
    int at, matches;
    for (at = 1; at < size; at++) {
        if (arr[at] == arr[0]) matches++; // <- here
    }
    return size == 1 ? 0 : arr[0] == arr[size - 1] ? 1 : -1;
}
