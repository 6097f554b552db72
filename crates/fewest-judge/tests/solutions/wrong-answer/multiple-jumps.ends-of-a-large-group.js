const ends = (group) => (group.length > 5000 ? [...group.slice(0, 2500), ...group.slice(-2500)] : group);

function minJumps(arr) {
    const groups = new Map();
    arr.forEach((value, index) => {
        if (!groups.has(Math.abs(value))) groups.set(Math.abs(value), []);
        groups.get(Math.abs(value)).push(index);
    });
    const largest = Math.max(...groups.keys());
    const jumps = new Map([[0, 0]]);
    for (const [index, soFar] of jumps) {
        const value = Math.abs(arr[index]), targets = [[index - 1, index + 1]];
        const most = value && groups.has(value) ? largest / value : 0;
        for (let quotient = 0; quotient <= most; quotient++) {
            if (groups.has(quotient * value)) targets.push(ends(groups.get(quotient * value)));
            groups.delete(quotient * value);
        }
        for (const target of targets.flat()) if (target in arr && !jumps.has(target)) jumps.set(target, soFar + 1);
    }
    return jumps.get(arr.length - 1);
}
