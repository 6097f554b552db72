class Solution {
    public boolean canJump(int[] nums) {
        int fuel = 0;
        for (int reach : nums) {
            fuel = Math.max(fuel - 1, reach);
            if (fuel == 0) return false;
        }
        return true;
    }
}
