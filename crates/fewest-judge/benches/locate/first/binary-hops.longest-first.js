var canReach = function(s, minJump, maxJump) {
    const last = s.length - 1;
    if (s[last] === '1') return false;
    let pos = 0;
    while (pos < last) {
        let next = Math.min(pos + maxJump, last);
        while (next >= pos + minJump && s[next] !== '0') {
            next--;
        }
        if (next < pos + minJump) return false;
        pos = next;
    }
    return true;
};
