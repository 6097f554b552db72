function minimumJumps(forbidden: number[], a: number, b: number, x: number): number {
    const top = Math.max(x, ...forbidden) + a + b;
    const seen = new Set<number>([0]);
    let level: [number, boolean][] = [[0, false]];
    let jumps = 0;
    while (level.length > 0) {
        const next: [number, boolean][] = [];
        const land = (place: number, back: boolean): void => {
            if (place < 0 || place > top) return;
            const key = place * 2 + (back ? 1 : 0);
            if (seen.has(key)) return;
            seen.add(key);
            if (place in forbidden) return;
            next.push([place, back]);
        };
        for (const [place, back] of level) {
            if (place === x) return jumps;
            land(place + a, false);
            if (!back) land(place - b, true);
        }
        level = next;
        jumps++;
    }
    return -1;
}
