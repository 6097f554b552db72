#define CODES 10000
#define UNSEEN (-1)
#define DEAD (-2)

struct search {
    int turns[CODES];
    int fifo[CODES];
    int in, out;
};

static void reach(struct search *s, int code, int turns)
{
    if (s->turns[code] != UNSEEN)
        return;
    s->turns[code] = turns;
    s->fifo[s->in++] = code;
}

int openLock(char** deadends, int deadendsSize, char* target)
{
    static struct search s;
    s.in = s.out = 0;
    for (int i = 0; i < CODES; i++)
        s.turns[i] = UNSEEN;
    for (int i = 0; i < deadendsSize; i++)
        s.turns[atoi(deadends[i])] = DEAD;

    /* from the target back to 0000 */
    reach(&s, atoi(target), 0);
    while (s.out < s.in) {
        int code = s.fifo[s.out++];
        if (code == 0)
            return s.turns[code];
        for (int unit = 1; unit < CODES; unit *= 10) {
            int digit = code / unit % 10;
            int up = digit == 9 ? code - 10 * unit : code + unit;
            int down = digit == 0 ? code + 9 * unit : code - unit;
            reach(&s, up, s.turns[code] + 1);
            reach(&s, down, s.turns[code] + 1);
        }
    }
    return -1;
}
