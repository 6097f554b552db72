var smallestStringWithSwaps = function (s, pairs) {
    const team = Array.from(s, (_, i) => [i]);
    for (const [i, j] of pairs) {
        let big = team[i];
        let small = team[j];
        if (big === small) continue;
        if (big.length < small.length) [big, small] = [small, big];
        for (const k of small) {
            big.push(k);
            team[k] = big;
        }
    }
    const result = new Array(s.length);
    for (const spots of new Set(team)) {
        spots.sort((x, y) => x - y);
        const chars = spots.map((k) => s[k]);
        chars.sort((x, y) => x - y);
        spots.forEach((k, rank) => {
            result[k] = chars[rank];
        });
    }
    return result.join("");
};
