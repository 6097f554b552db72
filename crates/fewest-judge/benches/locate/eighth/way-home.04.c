#include <string.h>

#define SPAN 6100

int minimumJumps(int* forbidden, int forbiddenSize, int a, int b, int x) {
    /* a state is 2 * place, plus 1 after a jump back */
    int took[2 * SPAN], ring[2 * SPAN];
    char bad[SPAN] = {0};
    memset(took, -1, sizeof took);
    for (int i = 0; i < forbiddenSize; i++) bad[forbidden[i]] = 1;
    int used = 1;
    ring[0] = 0;
    took[0] = 0;
    for (int r = 0; r < used; r++) {
        int state = ring[r];
        int place = state / 2;
        if (place == x) return took[state];
        int fwd = place + a;
        if (fwd < SPAN && !bad[fwd] && took[2 * fwd] < 0) {
            took[2 * fwd] = took[state] + 1;
            ring[used++] = 2 * fwd;
        }
        int rev = place - b;
        if (rev >= 0 && !bad[rev] && took[2 * rev + 1] < 0) {
            took[2 * rev + 1] = took[state] + 1;
            ring[used++] = 2 * rev + 1;
        }
    }
    return -1;
}
