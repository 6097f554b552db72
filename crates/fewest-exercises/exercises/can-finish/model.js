/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canJump(nums) {
  let farthest = 0; // Every index up to this one can be reached.
  for (let index = 0; index < nums.length; index++) {
    if (index > farthest) return false;
    farthest = Math.max(farthest, index + nums[index]);
  }
  return true;
}
