function jump(nums) {
    let at = 0, jumps = 0;
    for (; at < nums.length - 1; jumps++) {
        const far = at + nums[at];
        if (far >= nums.length - 1) return jumps + 1;
        let best = far;
        for (let j = far; j > at && j > far - 500; j--) if (j + nums[j] > best + nums[best]) best = j;
        at = best;
    }
    return jumps;
}
