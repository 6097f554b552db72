#define MODULUS 1000000007

typedef struct {
    int value, index;
} Member;

static int byValue(const void* one, const void* other) {
    int left = ((const Member*)one)->value, right = ((const Member*)other)->value;
    return (left > right) - (left < right);
}

int countRoutes(int* arr, int arrSize) {
    // Sorted by value, each group is a stretch, and group[index] is where that starts.
    Member members[arrSize];
    int group[arrSize];
    for (int index = 0; index < arrSize; index++) members[index] = (Member){arr[index], index};
    qsort(members, arrSize, sizeof *members, byValue);
    for (int at = 0, start = 0; at < arrSize; at++) {
        if (members[at].value != members[start].value) start = at;
        group[members[at].index] = start;
    }

    int jumps[arrSize], routes[arrSize], queue[arrSize], tail = 0;
    int totals[arrSize];  // For each group, the routes into it so far, or -1 once it is used.
    memset(jumps, -1, sizeof jumps);
    memset(routes, 0, sizeof routes);
    memset(totals, 0, sizeof totals);
    jumps[0] = 0;
    routes[0] = 1;
    queue[tail++] = 0;
    for (int head = 0, level = 1; head < tail; level++) {
        int end = tail;
        for (int place = head; place < end; place++) {
            int index = queue[place], *total = &totals[group[index]];
            if (*total != -1) *total = (*total + routes[index]) % MODULUS;
            for (int step = index - 1; step <= index + 1; step += 2) {
                // An equal neighbour is counted with its group.
                if (step < 0 || step == arrSize || arr[step] == arr[index]) continue;
                if (jumps[step] == -1) jumps[queue[tail++] = step] = level;
                if (jumps[step] == level) routes[step] = (routes[step] + routes[index]) % MODULUS;
            }
        }
        for (; head < end; head++) {
            int index = queue[head], total = totals[group[index]];
            if (total == -1) continue;
            totals[group[index]] = -1;
            for (int at = group[index]; at < arrSize && members[at].value == arr[index]; at++) {
                int member = members[at].index;
                if (jumps[member] == -1) jumps[queue[tail++] = member] = level;
                if (jumps[member] == level) routes[member] = (routes[member] + total) % MODULUS;
            }
        }
    }
    return routes[arrSize - 1];
}
