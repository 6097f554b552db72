function jump(nums) {
    const dp = [0];
    for (let i = 1; i < nums.length; i++) {
        dp[i] = Infinity;
        for (let j = Math.max(0, i - 999); j < i; j++) if (j + nums[j] >= i && dp[j] + 1 < dp[i]) dp[i] = dp[j] + 1;
    }
    return dp.at(-1);
}
