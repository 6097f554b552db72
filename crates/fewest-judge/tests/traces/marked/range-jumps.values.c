#define EACH(at, count) for (int at = 0; at < (count); at++)

typedef struct {
    int* items;
    int size;
} Stack;

int sum(int counts[], int size);

int minJumps(int* arr, int arrSize) {
    int later, counts[2] = {3, 4}, grid[2][arrSize];
    Stack* stack = calloc(1, sizeof(Stack)); // only: {"arr": [0], "arrSize": 1, "counts": [3,4]}
    stack->items = calloc(2, sizeof(int));
    char word[8] = "-10", flags[2] = {1, 0};
    EACH(row, 2) grid[row][0] = row;
    later = sum(counts, 2);
    // sees: {"stack": {"items":[0,0],"size":0}, "word": "-10", "flags": [1,0], "grid": [[0],[1]], "later": 7}
    return later - 7;
}

int sum(int counts[], int size) {
    int total = 0;
    EACH(at, size) {
        total += counts[at]; // only: {"counts": [3,4], "size": 2, "total": 3}
    }
    return total;
}
// input: [0]
// calls: minJumps/0 sum/1
// returns: 0
