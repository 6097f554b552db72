function countRoutes(arr) {
    const same = new Map(), seen = new Set([0]);
    arr.forEach((v, i) => (same.get(v) ?? same.set(v, []).get(v)).push(i));
    for (let level = new Map([[0, 1]]); ; ) {
        if (level.has(arr.length - 1)) return level.get(arr.length - 1);
        const next = new Map(), totals = new Map();
        const give = (j, n) => j in arr && !seen.has(j) && next.set(j, ((next.get(j) ?? 0) + n) % 1000000007);
        for (const [i, n] of level) {
            totals.set(arr[i], ((totals.get(arr[i]) ?? 0) + n) >>> 0);
            for (const j of [i - 1, i + 1]) if (arr[j] !== arr[i]) give(j, n);
        }
        for (const [v, n] of totals) { same.get(v)?.forEach((j) => give(j, n)); same.delete(v); }
        next.forEach((_, j) => seen.add(j));
        level = next;
    }
}
