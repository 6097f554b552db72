// expect: "message":"recursion that never ends
// not: pointer
// expect: "input":[0,0]
int minJumps(int arr[], int size) {
    if (size == 1) return 0;
    return minJumps(arr, size); // <- here
}
