struct Group { int value, latest; UT_hash_handle hh; };

int minJumps(int* arr, int arrSize) {
    struct Group *groups = NULL, *group, *spare;
    int earlier[arrSize], jumps[arrSize], queue[arrSize], tail = 1;
    for (int at = 0; at < arrSize; at++) {
        HASH_FIND_INT(groups, &arr[at], group);
        if (!group) {
            group = malloc(sizeof *group);
            *group = (struct Group){arr[at], -1};
            HASH_ADD_INT(groups, value, group);
        }
        earlier[at] = group->latest;
        group->latest = at;
        jumps[at] = -1;
    }
    jumps[0] = queue[0] = 0;
#define VISIT(to) if (to >= 0 && to < arrSize && jumps[to] < 0) jumps[queue[tail++] = to] = jumps[at] + 1
    for (int head = 0; head < tail; head++) {
        int at = queue[head];
        VISIT(at - 1);
        VISIT(at + 1);
        HASH_FIND_INT(groups, &arr[at], group);
        for (; group->latest >= 0; group->latest = earlier[group->latest]) VISIT(group->latest);
    }
    HASH_ITER(hh, groups, group, spare) {
        HASH_DEL(groups, group);
        free(group);
    }
    return jumps[arrSize - 1];
}
