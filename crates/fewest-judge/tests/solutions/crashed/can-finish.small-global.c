// expect: an index is out of range
// expect: "printed":"complaint
// not: AddressSanitizer
int seen[3];
bool canJump(int* nums, int numsSize) {
    fprintf(stderr, "complaint");
    return seen[numsSize + 2]; // <- here
}
