var canJump = function (nums) {
  let fuel = nums[0];
  for (const refill of nums.slice(1)) {
    fuel -= 1;
    if (refill > fuel) {
      fuel = refill;
    }
    if (fuel < 0) return false;
  }
  return true;
};
