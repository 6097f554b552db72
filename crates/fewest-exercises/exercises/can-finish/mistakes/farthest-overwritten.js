var canJump = function (nums) {
  let farthest = 0;
  for (let i = 0; i < nums.length; i++) {
    if (i > farthest) return false;
    if (nums[i] > 0) farthest = i + nums[i];
  }
  return true;
};
