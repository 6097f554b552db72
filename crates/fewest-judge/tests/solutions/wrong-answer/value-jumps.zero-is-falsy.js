function minJumps(arr) {
    const same = new Map(), dist = new Map([[0, 0]]);
    arr.forEach((v, i) => v && (same.get(v) ?? same.set(v, []).get(v)).push(i));
    for (const [i, d] of dist) {
        for (const j of [i - 1, i + 1].concat(same.get(arr[i]) ?? [])) if (j in arr && !dist.has(j)) dist.set(j, d + 1);
        same.delete(arr[i]);
    }
    return dist.get(arr.length - 1);
}
