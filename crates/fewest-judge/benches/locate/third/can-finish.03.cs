public class Solution
{
    public bool CanJump(int[] nums)
    {
        int fuel = 0;
        for (int i = 0; i < nums.Length; i++)
        {
            if (nums[i] > fuel)
            {
                fuel = nums[i];
            }
            if (fuel == 0)
            {
                return false;
            }
            fuel--;
        }
        return true;
    }
}
