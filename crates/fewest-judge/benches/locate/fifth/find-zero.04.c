#include <stdbool.h>
#include <stdlib.h>

bool canReach(int* arr, int arrSize, int start) {
    int* queue = malloc(sizeof(int) * (arrSize + 1));
    char* seen = calloc(arrSize, 1);
    int head = 0, tail = 0;
    bool found = false;
    queue[tail++] = 0;
    seen[start] = 1;
    while (head < tail) {
        int cur = queue[head++];
        if (arr[cur] == 0) {
            found = true;
            break;
        }
        for (int sign = -1; sign <= 1; sign += 2) {
            int to = cur + sign * arr[cur];
            if (to >= 0 && to < arrSize && !seen[to]) {
                seen[to] = 1;
                queue[tail++] = to;
            }
        }
    }
    free(queue);
    free(seen);
    return found;
}
