function minJumps(arr) {
    const key = (v) => (v + 1e8) % 1000003, same = new Map(), dist = new Map([[0, 0]]);
    arr.forEach((v, i) => (same.get(key(v)) ?? same.set(key(v), []).get(key(v))).push(i));
    for (const [i, d] of dist) {
        for (const j of [i - 1, i + 1].concat(same.get(key(arr[i])) ?? [])) if (j in arr && !dist.has(j)) dist.set(j, d + 1);
        same.delete(key(arr[i]));
    }
    return dist.get(arr.length - 1);
}
