/**
 * @param {number[]} nums
 * @return {boolean}
 */
var canJump = function (nums) {
  // how far it is to the nearest index that leads to the end
  let gap = 0;
  for (let k = nums.length - 2; k >= 0; k--) {
    gap += 1;
    if (nums[k] > gap) {
      gap = 0;
    }
  }
  return gap === 0;
};
