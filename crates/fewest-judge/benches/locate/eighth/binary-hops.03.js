var canReach = function (s, minJump, maxJump) {
    // work backwards: wins[i] means that the end can be reached from i
    const n = s.length;
    const wins = new Array(n).fill(false);
    wins[n - 1] = s[n - 1] === "0";
    let nearest = -1;
    for (let i = n - 1 - minJump; i >= 0; i--) {
        if (wins[i + minJump]) nearest = i + minJump;
        if (s[i] === "1") continue;
        if (nearest !== -1) {
            wins[i] = true;
        }
    }
    return wins[0];
};
