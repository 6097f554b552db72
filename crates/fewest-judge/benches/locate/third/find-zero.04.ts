function canReach(arr: number[], start: number): boolean {
    const pending: number[] = [start];
    while (pending.length > 0) {
        const i = pending.pop()!;
        if (i < 0 || i >= arr.length || arr[i] < 0) {
            continue;
        }
        if (arr[i] === 0) {
            return true;
        }
        arr[i] = -1;
        pending.push(i + arr[i]);
        pending.push(i - arr[i]);
    }
    return false;
}
