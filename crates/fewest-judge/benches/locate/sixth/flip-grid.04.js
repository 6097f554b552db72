const AROUND = [
    [0, 0],
    [-1, 0],
    [1, 0],
    [0, 1],
    [0, 1],
];

function minFlips(mat) {
    const h = mat.length;
    const w = mat[0].length;

    function toggle(cell) {
        for (const [dy, dx] of AROUND) {
            const y = Math.floor(cell / w) + dy;
            const x = (cell % w) + dx;
            if (y >= 0 && y < h && x >= 0 && x < w) {
                mat[y][x] = 1 - mat[y][x];
            }
        }
    }

    function decide(cell) {
        if (cell === h * w) {
            return mat.some((row) => row.includes(1)) ? Infinity : 0;
        }
        const skipped = decide(cell + 1);
        toggle(cell);
        const taken = 1 + decide(cell + 1);
        toggle(cell);
        return Math.min(skipped, taken);
    }

    const fewest = decide(0);
    return Number.isFinite(fewest) ? fewest : -1;
}
