#include <stdbool.h>

bool canJump(int* nums, int numsSize) {
    int fuel = 0;
    for (int i = 0; i < numsSize; i++) {
        if (nums[i] > fuel) {
            fuel = nums[i];
        }
        if (fuel == 0) {
            return false;
        }
        fuel--;
    }
    return true;
}
