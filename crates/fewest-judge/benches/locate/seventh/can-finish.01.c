#include <stdbool.h>

/* only zeros can stop us, so look for a way over each one */
bool canJump(int* nums, int numsSize)
{
    int z = numsSize - 2;
    while (z >= 0)
    {
        if (nums[z] != 0)
        {
            z--;
            continue;
        }
        int k = z - 1;
        while (k >= 0 && nums[k] < z - k)
            k--;
        if (k < 0)
            return false;
        z = k - 1;
    }
    return true;
}
