var minJumps = function(arr) {
    const positions = new Map();
    for (let i = 0; i < arr.length; i++) {
        if (!positions.has(arr[i])) {
            positions.set(arr[i], []);
        }
        positions.get(arr[i]).push(i);
    }

    const done = new Set([0]);
    const q = [{ idx: 0, cost: 1 }];
    let front = 0;
    while (front < q.length) {
        const { idx, cost } = q[front++];
        if (idx === arr.length - 1) {
            return cost;
        }
        const candidates = positions.get(idx) ?? [];
        positions.delete(arr[idx]);
        for (const c of [...candidates, idx + 1, idx - 1]) {
            if (c >= 0 && c < arr.length && !done.has(c)) {
                done.add(c);
                q.push({ idx: c, cost: cost + 1 });
            }
        }
    }
    return -1;
};
