function minimumJumps(forbidden: number[], a: number, b: number, x: number): number {
    const WALL = 6000;
    const noForward = new Set<number>(forbidden);
    const noBackward = new Set<number>(forbidden);
    let bugs: [number, boolean][] = [[0, true]];
    let elapsed = 0;
    while (bugs.length > 0) {
        const moved: [number, boolean][] = [];
        for (const [at, mayReverse] of bugs) {
            if (at === x) return elapsed;
            if (at + a <= WALL && !noForward.has(at + a)) {
                noForward.add(at + a);
                moved.push([at + a, true]);
            }
            if (mayReverse && at >= b && !noBackward.has(at - b)) {
                noBackward.add(at - b);
                moved.push([at - b, false]);
            }
        }
        bugs = moved;
    }
    return -1;
}
