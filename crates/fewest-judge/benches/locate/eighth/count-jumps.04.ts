function countRoutes(arr: number[]): number {
    const M = 1e9 + 7;
    const buckets = new Map<number, number[]>();
    arr.forEach((v, i) => {
        if (!buckets.has(v)) buckets.set(v, []);
        buckets.get(v)!.push(i);
    });
    const paths: number[] = arr.map(() => 0);
    const closed: boolean[] = arr.map(() => false);
    paths[0] = 1;
    let ring = new Set<number>([0]);
    while (!ring.has(arr.length - 1)) {
        const outer = new Set<number>();
        const pool: Record<number, number> = {};
        const send = (to: number, count: number) => {
            if (to < 0 || to >= arr.length || closed[to]) return;
            paths[to] = (paths[to] + count) % M;
            outer.add(to);
        };
        ring.forEach((i) => {
            closed[i] = true;
            pool[arr[i]] = 0;
        });
        ring.forEach((i) => {
            pool[arr[i]] = paths[i];
            if (arr[i - 1] !== arr[i]) send(i - 1, paths[i]);
            if (arr[i + 1] !== arr[i]) send(i + 1, paths[i]);
        });
        ring.forEach((i) => {
            for (const j of buckets.get(arr[i]) ?? []) send(j, pool[arr[i]]);
            buckets.delete(arr[i]);
        });
        ring = outer;
    }
    return paths[arr.length - 1];
}
