static int weiter(int bisher, int kandidat)
{
    return kandidat > bisher ? kandidat : bisher;
}

bool canJump(int* nums, int numsSize)
{
    int grenze = 0;
    int i;

    for (i = 0; i < numsSize; i++)
    {
        grenze = weiter(grenze, i + nums[i]);
        if (nums[i] == 0 && grenze == i)
            return false;
    }
    return true;
}
