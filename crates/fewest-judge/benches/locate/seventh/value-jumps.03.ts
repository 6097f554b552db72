function minJumps(arr: number[]): number {
    const n = arr.length;
    // ring[i] is the next index with the same value, going round
    const ring: number[] = arr.map((_, i) => i);
    const firstAt = new Map<number, number>();
    arr.forEach((v, i) => {
        const f = firstAt.get(v);
        if (f === undefined) {
            firstAt.set(v, i);
        } else {
            ring[i] = ring[f];
            ring[f] = i;
        }
    });

    const dist: number[] = new Array(n).fill(Infinity);
    dist[0] = 0;
    let batch: number[] = [0];
    while (dist[n - 1] === Infinity) {
        const later: number[] = [];
        for (const i of batch) {
            const outs = [i - 1, i + 1];
            if (firstAt.delete(arr[i])) {
                for (let j = ring[i]; j !== i; j = ring[j]) outs.push(j);
            }
            for (const j of outs) {
                if (j < 0 || j >= n || dist[j] !== Infinity) continue;
                dist[j] = dist[i] + 1;
                later.push(i);
            }
        }
        batch = later;
    }
    return dist[n - 1];
}
