function minJumps(arr) {
    const n = arr.length;
    const sizes = arr.map((v) => Math.abs(v));
    const limit = sizes.reduce((a, b) => Math.max(a, b), 0);
    const indices = new Map();
    sizes.forEach((v, i) => {
        if (!indices.has(v)) indices.set(v, []);
        indices.get(v).push(i);
    });
    const steps = new Array(n).fill(-1);
    const order = [0];
    steps[0] = 0;
    const reach = (j, from) => {
        if (j >= 0 && j < n && steps[j] === -1) {
            steps[j] = steps[from] + 1;
            order.push(j);
        }
    };
    const reachAll = (value, from) => {
        if (!indices.has(value)) return;
        for (const j of indices.get(value)) reach(j, from);
        indices.delete(value);
    };
    const used = new Set([0]);
    for (let head = 0; head < order.length; head++) {
        const i = order[head];
        const v = sizes[i];
        reach(i + 1, i);
        reach(i - 1, i);
        reachAll(0, i);
        if (!used.has(v)) {
            used.add(v);
            for (let m = 2 * v; m <= limit; m += v) {
                reachAll(m, i);
            }
        }
    }
    return steps[n - 1];
}
