int minJumps(int* arr, int arrSize) {
    int largest = 0;
    for (int index = 0; index < arrSize; index++) {
        arr[index] = abs(arr[index]);
        if (arr[index] > largest) largest = arr[index];
    }
    // Each group is a chain: first[value] is one more than an index, and so is next[index].
    int* first = calloc(largest + 1, sizeof *first);
    int next[arrSize];
    for (int index = 0; index < arrSize; index++) {
        next[index] = first[arr[index]];
        first[arr[index]] = index + 1;
    }

    int jumps[arrSize], queue[arrSize], head = 0, tail = 0;
    memset(jumps, -1, sizeof jumps);
    jumps[0] = 0;
    queue[tail++] = 0;
    while (head < tail) {
        int index = queue[head++], value = arr[index];
        for (int step = index - 1; step <= index + 1; step += 2) {
            if (step >= 0 && step < arrSize && jumps[step] == -1) {
                jumps[step] = jumps[index] + 1;
                queue[tail++] = step;
            }
        }
        // If this group has been dropped, so have those of all its multiples.
        if (first[value] == 0) continue;
        int multiples = value == 0 ? 0 : largest / value;
        for (int times = 0; times <= multiples; times++) {
            for (int* link = &first[times * value]; *link != 0; *link = next[*link - 1]) {
                if (jumps[*link - 1] == -1) {
                    jumps[*link - 1] = jumps[index] + 1;
                    queue[tail++] = *link - 1;
                }
            }
        }
    }
    free(first);
    return jumps[arrSize - 1];
}
