function spin(code, wheel, by) {
    const digits = code.split('').map(Number);
    digits[wheel] = (digits[wheel] + by + 10) % 9;
    return digits.join('');
}

var openLock = function(deadends, target) {
    const used = new Set(deadends);
    let near = new Set('0000');
    let far = new Set([target]);
    let turns = 0;
    while (near.size && far.size) {
        const grown = new Set();
        for (const code of near) {
            if (used.has(code)) continue;
            if (far.has(code)) return turns;
            used.add(code);
            for (let wheel = 0; wheel < 4; wheel++) {
                grown.add(spin(code, wheel, 1));
                grown.add(spin(code, wheel, -1));
            }
        }
        turns++;
        near = far;
        far = grown;
    }
    return -1;
};
