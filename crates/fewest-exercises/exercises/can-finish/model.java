class Solution {
    public boolean canJump(int[] nums) {
        int farthest = 0; // Every index up to this one can be reached.
        for (int index = 0; index < nums.length; index++) {
            if (index > farthest) {
                return false;
            }
            farthest = Math.max(farthest, index + nums[index]);
        }
        return true;
    }
}
