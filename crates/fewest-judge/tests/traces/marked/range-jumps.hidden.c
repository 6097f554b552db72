// Macros that the parser cannot follow leave the answer as it is.
#define TWICE for (int turn = 0; turn < 2; turn++)
#define NOTHING()

int minJumps(int* arr, int arrSize) {
    int total = 0;
    NOTHING() TWICE
    if (arr[0] == 0) total++;
    return total;
}
// input: [0]
// returns: 2
