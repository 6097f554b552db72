function minJumps(arr: number[]): number {
    const n = arr.length;
    const best: number[] = new Array(n).fill(Infinity);
    let from = 0;
    for (let i = 1; i < n; i++) {
        while (from < i && from + arr[from] < i) {
            from++;
        }
        if (from === i) {
            break;
        }
        best[i] = best[from] + 1;
    }
    return best[n - 1] === Infinity ? -1 : best[n - 1];
}
