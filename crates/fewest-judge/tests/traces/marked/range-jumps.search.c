int minJumps(int* arr, int arrSize) {
    int* dist = calloc(arrSize, sizeof(int)); // only: {"arr": [1,1], "arrSize": 2}
    int queue[2] = {0, 0}, head = 0, tail = 1;
    while (head < tail) {
        int at = queue[head++]; // sees: {"dist": [0,1], "queue": [0,1], "head": 1}
        printf("at %d\n", at);
        for (int to = at + 1; to <= at + arr[at] && to < arrSize; to++) {
            dist[to] = dist[at] + 1; // sees: {"at": 0, "to": 1, "dist": [0,0]}
            queue[tail++] = to;
        }
    }
    return dist[arrSize - 1];
}
// input: [1,1]
// lines: 2 3 4 5 6 7 8 9 7 4 5 6 7 4 12
// calls: minJumps/0
// prints: "at 0\nat 1\n"
// returns: 1
