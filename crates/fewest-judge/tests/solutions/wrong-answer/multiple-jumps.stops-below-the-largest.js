function minJumps(values) {
    const arr = values.map(Math.abs), same = new Map(), dist = new Map([[0, 0]]);
    arr.forEach((v, i) => (same.get(v) ?? same.set(v, []).get(v)).push(i));
    const top = Math.min(Math.max(...same.keys()), 99999);
    for (const [i, d] of dist) {
        const keys = [0, arr[i]];
        if (arr[i] && same.has(arr[i])) for (let m = arr[i]; m <= top; m += arr[i]) keys.push(m);
        for (const key of keys) { for (const j of same.get(key) ?? []) if (!dist.has(j)) dist.set(j, d + 1); same.delete(key); }
        for (const j of [i - 1, i + 1]) if (j in arr && !dist.has(j)) dist.set(j, d + 1);
    }
    return dist.get(arr.length - 1);
}
