#define LIM 6001

typedef struct { short pos; char back; } St;

int minimumJumps(int* forbidden, int forbiddenSize, int a, int b, int x) {
    St buf[2 * LIM];
    char shut[LIM][2] = {{0}};
    for (int i = 0; i < forbiddenSize; ++i)
        shut[forbidden[i]][0] = shut[forbidden[i]][1] = 1;

    int lo = 0, hi = 0, res = 0;
    buf[hi++] = (St){0, 0};
    shut[0][0] = 1;
    while (lo < hi) {
        int stop = hi;
        while (lo < stop) {
            St c = buf[lo++];
            if (c.pos == x) return res;
            int f = c.pos + a, r = c.pos - b;
            if (f < LIM && !shut[f][0]) {
                shut[f][0] = 1;
                buf[hi++] = (St){f, 0};
            }
            if (!c.back && r >= 0 && !shut[r][1]) {
                shut[r][1] = 1;
                buf[hi++] = (St){r, 1};
            }
            res++;
        }
    }
    return -1;
}
