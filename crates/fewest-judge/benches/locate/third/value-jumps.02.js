var minJumps = function (arr) {
    const byValue = {};
    for (let i = 0; i < arr.length; i++) {
        if (byValue[arr[i]] === undefined) byValue[arr[i]] = [];
        byValue[arr[i]].push(i);
    }
    const visited = new Set([0]);
    let current = [0];
    let jumps = 0;
    while (current.length) {
        const following = [];
        for (const i of current) {
            if (i === arr.length - 1) return jumps;
            const options = byValue[arr[i]];
            byValue[arr[i]] = [];
            options.push(i + 1);
            for (const j of options) {
                if (j < 0 || j >= arr.length || visited.has(j)) continue;
                visited.add(j);
                following.push(j);
            }
        }
        current = following;
        jumps++;
    }
    return -1;
};
