var jump = function(nums) {
    let count = 0, edge = 0, far = 0;
    for (let i = 0; i < nums.length; i++) {
        far = Math.max(far, i + nums[i]);
        if (i === edge) {
            count++;
            edge = far;
        }
    }
    return count;
};
