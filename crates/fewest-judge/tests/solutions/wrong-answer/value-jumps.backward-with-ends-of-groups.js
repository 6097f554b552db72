function minJumps(arr) {
    const groups = new Map();
    arr.forEach((value, index) => {
        if (!groups.has(value)) groups.set(value, []);
        groups.get(value).push(index);
    });
    const jumps = new Map([[arr.length - 1, 0]]);
    for (const [index, soFar] of jumps) {
        const group = groups.get(arr[index]) ?? [];
        groups.delete(arr[index]);
        for (const target of [index - 1, index + 1, ...group.slice(0, 2500), ...group.slice(-2500)])
            if (target in arr && !jumps.has(target)) jumps.set(target, soFar + 1);
    }
    return jumps.get(0);
}
