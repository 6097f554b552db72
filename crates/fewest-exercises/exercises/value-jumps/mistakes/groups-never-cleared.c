typedef struct {
    int value, index;
} Member;

static int byValue(const void* one, const void* other) {
    int left = ((const Member*)one)->value, right = ((const Member*)other)->value;
    return (left > right) - (left < right);
}

int minJumps(int* arr, int arrSize) {
    // Sorted by value, each group is a stretch, and group[index] is where that starts.
    Member members[arrSize];
    int group[arrSize];
    for (int index = 0; index < arrSize; index++) members[index] = (Member){arr[index], index};
    qsort(members, arrSize, sizeof *members, byValue);
    for (int at = 0, start = 0; at < arrSize; at++) {
        if (members[at].value != members[start].value) start = at;
        group[members[at].index] = start;
    }

    int jumps[arrSize], queue[arrSize], head = 0, tail = 0;
    memset(jumps, -1, sizeof jumps);
    jumps[0] = 0;
    queue[tail++] = 0;
    while (jumps[arrSize - 1] == -1) {
        int index = queue[head++];
        for (int step = index - 1; step <= index + 1; step += 2) {
            if (step >= 0 && step < arrSize && jumps[step] == -1) {
                jumps[step] = jumps[index] + 1;
                queue[tail++] = step;
            }
        }
        for (int at = group[index]; at < arrSize && members[at].value == arr[index]; at++) {
            int target = members[at].index;
            if (jumps[target] == -1) {
                jumps[target] = jumps[index] + 1;
                queue[tail++] = target;
            }
        }
    }
    return jumps[arrSize - 1];
}
