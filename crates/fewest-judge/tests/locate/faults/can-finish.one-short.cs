// expect: at > far
public class Solution {
    public bool CanJump(int[] nums) {
        int far = 0;
        for (int at = 0; at < nums.Length; at++) {
            if (at >= far) return false; // <- here
            far = Math.Max(far, at + nums[at]);
        }
        return true;
    }
}
