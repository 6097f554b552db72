var canJump = function(nums) {
    let reach = 0;
    nums.forEach((len, i) => {
        if (i > reach) return false;
        reach = Math.max(reach, len);
    });
    return reach >= nums.length - 1;
};
