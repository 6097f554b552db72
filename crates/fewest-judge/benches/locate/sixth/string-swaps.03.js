var smallestStringWithSwaps = function (s, pairs) {
    const baba = Array.from(s, (_, i) => i);
    const kok = (x) => {
        while (baba[x] !== x) {
            baba[x] = baba[baba[x]];
            x = baba[x];
        }
        return x;
    };
    pairs.forEach(([a, b]) => {
        const ka = kok(a), kb = kok(b);
        baba[ka] = kb;
    });

    const torba = new Map();
    for (let i = 0; i < s.length; i++) {
        const k = kok(i);
        if (!torba.has(k)) torba.set(k, []);
        torba.get(k).push(s[i]);
    }
    for (const harfler of torba.values()) {
        harfler.sort();
    }

    let sonuc = "";
    for (let i = 0; i < s.length; i++) {
        sonuc += torba.get(kok(i)).pop();
    }
    return sonuc;
};
