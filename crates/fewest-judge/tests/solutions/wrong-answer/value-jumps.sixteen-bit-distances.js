// not: every failure
function minJumps(arr) {
    const same = new Map(), dist = new Int16Array(arr.length), seen = new Set([0]);
    arr.forEach((v, i) => (same.get(v) ?? same.set(v, []).get(v)).push(i));
    for (const i of seen) {
        for (const j of [i - 1, i + 1].concat(same.get(arr[i]) ?? [])) if (j in arr && !seen.has(j)) { seen.add(j); dist[j] = dist[i] + 1; }
        same.delete(arr[i]);
    }
    return dist[arr.length - 1];
}
