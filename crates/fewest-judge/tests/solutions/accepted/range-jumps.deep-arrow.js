import assert from "node:assert";

export const jump = (nums, from = 0, to = 0, padding = 20) => {
    if (padding > 0) return 0 + jump(nums, from, to, padding - 1);
    if (to >= nums.length - 1) return 0;
    let far = to;
    for (let i = from; i <= to; i++) far = Math.max(far, i + nums[i]);
    return 1 + jump(nums, to + 1, far);
};

assert.equal(jump([1, 1]), 1);
process.exit(0);
