function minJumps(arr) {
    const groups = new Map();
    arr.forEach((value, index) => {
        if (!groups.has(value)) groups.set(value, []);
        groups.get(value).push(index);
    });
    const reached = new Map([[0, [0, 0]]]);
    for (const [index, [jumps, stepsBack]] of reached) {
        const visit = (target, back) => {
            if (target in arr && !reached.has(target)) reached.set(target, [jumps + 1, back]);
        };
        for (const target of groups.get(arr[index]) ?? []) visit(target, 0);
        groups.delete(arr[index]);
        visit(index + 1, 0);
        if (stepsBack < 1000) visit(index - 1, stepsBack + 1);
    }
    return reached.get(arr.length - 1)[0];
}
