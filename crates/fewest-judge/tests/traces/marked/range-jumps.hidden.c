// The parser takes TWICE for a statement of its own, so a step would come before its body.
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
