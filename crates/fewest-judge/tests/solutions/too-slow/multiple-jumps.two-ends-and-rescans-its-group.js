// expect: at each end
function minJumps(arr) {
    const groups = new Map(), last = arr.length - 1;
    arr.forEach((value, index) => {
        if (!groups.has(Math.abs(value))) groups.set(Math.abs(value), []);
        groups.get(Math.abs(value)).push(index);
    });
    const largest = Math.max(...groups.keys());
    const linked = [0, 1].map(() => new Map([...groups.keys()].map((value) => [value, []])));
    const link = (from, to) => (linked[0].get(from).push(to), linked[1].get(to).push(from));
    for (const value of groups.keys()) {
        if (value > 0 && groups.has(0)) link(value, 0);
        for (let multiple = 2 * value; value > 0 && multiple <= largest; multiple += value)
            if (groups.has(multiple)) link(value, multiple);
    }
    const levels = [[0], [last]], seen = levels.map((level) => new Set(level));
    const used = [new Set(), new Set()];
    for (let jumps = 1; last > 0; jumps++) {
        const side = levels[0].length <= levels[1].length ? 0 : 1, next = [];
        for (const index of levels[side]) {
            const value = Math.abs(arr[index]), targets = [[index - 1, index + 1], groups.get(value)];
            for (const other of linked[side].get(value).splice(0))
                if (!used[side].has(other)) used[side].add(other), targets.push(groups.get(other));
            for (const group of targets)
                for (const target of group) {
                    if (seen[1 - side].has(target)) return jumps;
                    if (target in arr && !seen[side].has(target)) seen[side].add(target), next.push(target);
                }
        }
        levels[side] = next;
    }
    return 0;
}
