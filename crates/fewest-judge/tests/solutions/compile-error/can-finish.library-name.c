// expect: Choose another
int index[100]; // <- here
bool canJump(int* nums, int numsSize) { return index[0]; }
