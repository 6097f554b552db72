#define REPEAT(count) for (int left = count; left > 0; left--)
int calls;

// Only the call that returns has its value used.
int count_down(int from) {
    if (from == 0) return 0;
    REPEAT(2) { calls++; }
    count_down(from - 1);
    if (from == 3) return 1;
}

int minJumps(int* arr, int size) {
    int one = count_down(3);
    if (size == 1) return 0;
    if (size > 1) return arr[0] == arr[size - 1] ? one : -one;
}
