#include <stdlib.h>

int openLock(char** deadends, int deadendsSize, char* target) {
    char shut[10000] = {0};
    int line[10000], turns[10000];
    int front = 0, back = 0;
    int wanted = atoi(target);
    for (int i = 0; i < deadendsSize; i++)
        shut[atoi(deadends[i])] = 1;
    if (shut[0])
        return -1;
    shut[0] = 1;
    turns[0] = 0;
    line[back++] = 0;
    while (front < back) {
        int now = line[front++];
        if (now == wanted)
            return turns[now];
        for (int p = 1; p < 1000; p *= 10) {
            int d = now / p % 10;
            for (int add = 1; add <= 9; add += 8) {
                int then = now + ((d + add) % 10 - d) * p;
                if (!shut[then]) {
                    shut[then] = 1;
                    turns[then] = turns[now] + 1;
                    line[back++] = then;
                }
            }
        }
    }
    return -1;
}
