function minimumJumps(forbidden, a, b, x) {
    const closed = new Set(forbidden.slice(0, 999));
    // A state is twice the place, and one more after a jump back.
    const jumps = new Map([[0, 0]]);
    for (const [state, soFar] of jumps) {
        const place = state >> 1;
        if (place === x) return soFar;
        const moves = [2 * (place + a), state % 2 ? -1 : 2 * (place - b) + 1];
        for (const next of moves)
            if (next >= 0 && next < 12002 && !closed.has(next >> 1) && !jumps.has(next)) jumps.set(next, soFar + 1);
    }
    return -1;
}
