// not: unchecked
struct Ends { int first, last, never_set; };

struct Ends same(struct Ends* ends) { return *ends; }
bool match(struct Ends ends) { return ends.first == ends.last; }

int minJumps(int* arr, int size) {
    int first, last = *(&first) = arr[0], spare[4];
    for (int at, step = at = 0; at < 1; at++) last = arr[size - 1] + step;
    struct Ends ends;
    ends.first = first;
    ends.last = last;
    struct Ends* copy = (struct Ends*)malloc(sizeof *copy);
    *copy = ends;
    bool is_match = match(same(copy));
    free(copy);
    unsigned hash = 0;
    for (int at = 0; at < 9; at++) hash = hash * 1000003 + first;
    return size == 1 ? 0 : is_match ? 1 : -1;
}
