#define LIMIT 4000

typedef struct {
    int pos, back, steps;
} State;

int minimumJumps(int* forbidden, int forbiddenSize, int a, int b, int x) {
    bool seen[LIMIT + 1][2];
    State queue[2 * LIMIT + 5];
    memset(seen, 0, sizeof(seen));
    for (int i = 0; i < forbiddenSize; i++) {
        seen[forbidden[i]][0] = true;
        seen[forbidden[i]][1] = true;
    }
    int head = 0, tail = 0;
    queue[tail++] = (State){0, 0, 0};
    seen[0][0] = true;
    while (head < tail) {
        State s = queue[head++];
        if (s.pos == x) return s.steps;
        if (s.pos + a <= LIMIT && !seen[s.pos + a][0]) {
            seen[s.pos + a][0] = true;
            queue[tail++] = (State){s.pos + a, 0, s.steps + 1};
        }
        if (!s.back && s.pos - b >= 0 && !seen[s.pos - b][1]) {
            seen[s.pos - b][1] = true;
            queue[tail++] = (State){s.pos - b, 1, s.steps + 1};
        }
    }
    return -1;
}
