var minJumps = function(arr) {
    const groups = {};
    arr.forEach((v, i) => {
        if (!groups[v]) groups[v] = [];
        groups[v].push(i);
    });
    const seen = new Uint8Array(arr.length);
    seen[0] = 1;
    let level = [0];
    for (let jumps = 0; level.length; jumps++) {
        const next = [];
        for (const i of level) {
            if (i == arr.length - 1) return jumps;
            const targets = [...groups[arr[i]], i - 1, i + 1];
            groups[arr[i]] = [];
            for (const j in targets) {
                if (j >= 0 && j < arr.length && !seen[j]) {
                    seen[j] = 1;
                    next.push(j);
                }
            }
        }
        level = next;
    }
    return -1;
};
