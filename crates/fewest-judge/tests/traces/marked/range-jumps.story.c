int minJumps(int* arr, int arrSize) {
    int total = 0;
    for (int at = 0, reach; at < arrSize && (reach = arr[at]) >= 0; at++) {
        if (reach == 0) {
            continue;
        } else if (reach == 1) {
            total += reach; // sees: {"reach": 1, "total": 0}
        }
    }
    for (int at = 0; at < arrSize; at++) total += arr[at];
    return total;
}
// input: [0,2,1]
// lines: 2 3 4 5 3 4 6 3 4 6 7 3 10 10 10 10 11
// returns: 4
