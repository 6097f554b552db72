function minJumps(arr) {
    const same = new Map(), seen = [0], dist = [0];
    arr.forEach((v, i) => (same.get(v) ?? same.set(v, []).get(v)).push(i));
    for (const [at, i] of seen.entries()) {
        if (i === arr.length - 1) return dist[at];
        for (const j of [i - 1, i + 1].concat(same.get(arr[i]) ?? [])) if (j in arr && !seen.includes(j)) { seen.push(j); dist.push(dist[at] + 1); }
        same.delete(arr[i]);
    }
}
