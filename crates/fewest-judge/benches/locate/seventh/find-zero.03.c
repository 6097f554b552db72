#include <stdbool.h>
#include <stdlib.h>

bool canReach(int* arr, int arrSize, int start) {
    int *line = malloc(sizeof(int) * arrSize);
    char *used = calloc(arrSize, 1);
    int rd = 0, wr = 0;
    bool hit = false;

    line[wr++] = start;
    used[start] = 1;
    while (rd < wr && !hit) {
        int at = line[rd++];
        int l = at - arr[at], r = at + arr[at];
        hit = (l == r);
        if (l > 0 && !used[l]) { used[l] = 1; line[wr++] = l; }
        if (r < arrSize && !used[r]) { used[r] = 1; line[wr++] = r; }
    }
    free(line);
    free(used);
    return hit;
}
