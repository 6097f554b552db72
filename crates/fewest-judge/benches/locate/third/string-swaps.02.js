const smallestStringWithSwaps = (s, pairs) => {
    const adj = Array.from({ length: s.length }, () => []);
    for (const [a, b] of pairs) {
        adj[a].push(b);
        adj[b].push(a);
    }
    const out = s.split("");
    const seen = new Uint8Array(s.length);
    for (let i = 0; i < s.length; i++) {
        if (seen[i]) continue;
        seen[i] = 1;
        const group = [i];
        for (let k = 0; k < group.length; k++) {
            for (const j of adj[group[k]]) {
                if (!seen[j]) {
                    seen[j] = 1;
                    group.push(j);
                }
            }
        }
        const chars = group.map((j) => s[j]).sort();
        group.sort();
        group.forEach((j, k) => {
            out[j] = chars[k];
        });
    }
    return out.join("");
};
