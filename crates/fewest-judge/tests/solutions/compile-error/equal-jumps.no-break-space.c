// expect: a no-break space
int minJumps(int* arr, int arrSize) {
    return 0; // <- here
}
