Console.WriteLine(CanJump([2, 0, 1]));

bool CanJump(int[] nums) {
    var far = 0;
    for (var at = 0; at <= far && at < nums.Length; at++) far = Math.Max(far, at + nums[at]);
    return far >= nums.Length - 1;
}
