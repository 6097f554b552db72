class Solution {
    public boolean canJump(int[] nums) {
        int fuel = nums[0];
        for (int i = 1; i < nums.length; i++) {
            fuel--;
            fuel = Math.max(fuel, nums[i]);
            if (fuel < 0) {
                return false;
            }
        }
        return true;
    }
}
