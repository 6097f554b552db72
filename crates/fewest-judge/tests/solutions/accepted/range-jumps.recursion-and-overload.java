class Pair {
    int unused;
}

public class Solution {
    private Integer[] memo;

    public int jump(int[] nums) {
        if (memo == null) memo = new Integer[nums.length];
        return minJumps(nums, 0);
    }

    int minJumps(int[] nums, int i) {
        if (i == nums.length - 1) return 0;
        if (memo[i] != null) return memo[i];
        int best = 100000;
        for (int j = i + 1; j <= i + nums[i] && j < nums.length; j++) best = Math.min(best, 1 + minJumps(nums, j));
        return memo[i] = best;
    }
}
