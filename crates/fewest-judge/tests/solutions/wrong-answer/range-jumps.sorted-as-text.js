function jump(nums) {
    let jumps = 0;
    for (let from = 0, to = 0; to < nums.length - 1; jumps++) {
        const ends = nums.slice(from, to + 1).map((reach, i) => from + i + reach + 1000);
        [from, to] = [to + 1, ends.sort().pop() - 1000];
    }
    return jumps;
}
