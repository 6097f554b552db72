/**
 * @param {number[]} nums
 * @return {boolean}
 */
var canJump = function(nums) {
    let here = 0;
    while (here + nums[here] < nums.length - 1) {
        let landing = here + nums[here];
        while (landing > here && nums[landing] === 0) {
            landing--;
        }
        if (landing === here) {
            return false;
        }
        here = landing;
    }
    return true;
};
