var canJump = function (nums) {
  let reach = 0;
  for (let i = 0; i < nums.length; i++) {
    reach = Math.max(reach, i + nums[i]);
    if (i > reach) {
      return false;
    }
  }
  return true;
};
