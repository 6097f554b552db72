function minJumps(values) {
    const arr = values.map(Math.abs), same = new Map(), dist = new Map([[0, 0]]);
    arr.forEach((v, i) => (same.get(v) ?? same.set(v, []).get(v)).push(i));
    const top = Math.max(...same.keys()), done = new Set();
    for (const [i, d] of dist) {
        for (let k = 0; !done.has(arr[i]) && k <= 1000 && k * arr[i] <= top; k++) {
            for (const j of same.get(k * arr[i]) ?? []) if (!dist.has(j)) dist.set(j, d + 1);
            same.delete(k * arr[i]);
        }
        done.add(arr[i]);
        for (const j of [i - 1, i + 1]) if (j in arr && !dist.has(j)) dist.set(j, d + 1);
    }
    return dist.get(arr.length - 1);
}
