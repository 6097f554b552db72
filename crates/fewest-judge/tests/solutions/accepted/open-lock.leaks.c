int openLock(char** deadends, int deadendsSize, char* target) {
    short* turns = calloc(10000, sizeof *turns);
    int* queue = malloc(10000 * sizeof *queue);
    int read = 0, write = 0;
    for (int at = 0; at < deadendsSize; at++) turns[atoi(deadends[at])] = -1;
    if (turns[0]) return -1;
    turns[queue[write++] = 0] = 1;
    while (read < write) {
        int code = queue[read++];
        if (code == atoi(target)) return turns[code] - 1;
        for (int place = 1; place < 10000; place *= 10) {
            for (int turn = 1; turn < 10; turn += 8) {
                int digit = code / place % 10, next = code + ((digit + turn) % 10 - digit) * place;
                if (!turns[next]) turns[queue[write++] = next] = turns[code] + 1;
            }
        }
    }
    return -1;
}
