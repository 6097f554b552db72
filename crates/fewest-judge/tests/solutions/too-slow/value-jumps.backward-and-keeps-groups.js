// expect: groups-never-cleared
// expect: at the goal
function minJumps(arr) {
    const same = new Map();
    for (const [index, value] of arr.entries()) {
        if (!same.has(value)) same.set(value, []);
        same.get(value).push(index);
    }
    const seen = new Set([arr.length - 1]);
    let level = [arr.length - 1], jumps = 0;
    while (!seen.has(0)) {
        const next = [];
        const visit = (index) => {
            if (index >= 0 && index < arr.length && !seen.has(index)) seen.add(index), next.push(index);
        };
        for (const index of level) {
            visit(index - 1);
            visit(index + 1);
            if (seen.has(0)) break;
            same.get(arr[index]).forEach(visit);
        }
        level = next;
        jumps++;
    }
    return jumps;
}
