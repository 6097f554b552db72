class Solution {
    public boolean canJump(int[] nums) {
        int fuel = 0;
        for (int supply : nums) {
            fuel = Math.max(fuel, supply);
            if (fuel < 0) {
                return false;
            }
            fuel--;
        }
        return true;
    }
}
