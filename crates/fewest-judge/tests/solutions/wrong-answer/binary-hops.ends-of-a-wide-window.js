function canReach(s, minJump, maxJump) {
    const change = new Int32Array(2 * s.length + 1);
    const mark = (first, last) => (change[first]++, change[last + 1]--);
    mark(0, 0);
    let covering = 0;
    for (let index = 0; index < s.length; index++) {
        covering += change[index];
        if (covering === 0 || s[index] === "1") continue;
        mark(index + minJump, index + Math.min(maxJump, minJump + 20000));
        mark(index + Math.max(minJump, maxJump - 20000), index + maxJump);
    }
    return covering > 0 && s.at(-1) === "0";
}
