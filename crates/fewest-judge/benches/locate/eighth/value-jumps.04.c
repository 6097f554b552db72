#include <stdlib.h>

static int *values;
static int byValue[50000], runStart[50000], dist[50000], fifo[50000];
static char runUsed[50000];
static int tail;

static int compare(const void *a, const void *b) {
    return values[*(const int *)a] - values[*(const int *)b];
}

static void reach(int i, int d) {
    if (dist[i] >= 0) return;
    dist[i] = d;
    fifo[tail++] = i;
}

int minJumps(int* arr, int arrSize) {
    values = arr;
    for (int i = 0; i < arrSize; i++) {
        byValue[i] = i;
        dist[i] = -1;
        runUsed[i] = 0;
    }
    qsort(byValue, arrSize, sizeof(int), compare);
    for (int k = 0, first = 0; k < arrSize; k++) {
        if (arr[byValue[k]] != arr[byValue[first]]) first = k;
        runStart[byValue[k]] = first;
    }
    tail = 0;
    reach(0, 0);
    for (int head = 0; head < tail; head++) {
        int i = fifo[head];
        if (i > 0) reach(i - 1, dist[i] + 1);
        if (i < arrSize - 1) reach(i + 1, dist[i] + 1);
        int run = runStart[i];
        if (runUsed[run]) continue;
        runUsed[i] = 1;
        for (int k = run; k < arrSize && arr[byValue[k]] == arr[i]; k++)
            reach(byValue[k], dist[i] + 1);
    }
    return dist[arrSize - 1];
}
