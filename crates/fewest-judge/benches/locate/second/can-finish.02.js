var canJump = function(nums) {
    let reach = 0;
    nums.forEach((len, i) => {
        if (i > reach) return false;
        reach = Math.max(reach, i + len);
        return true;
    });
    return true;
};
