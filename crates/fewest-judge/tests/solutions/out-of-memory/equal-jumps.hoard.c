void* volatile kept;
int minJumps(int* arr, int arrSize) {
    for (;;) kept = memset(malloc(1 << 20), 1, 1 << 20);
}
