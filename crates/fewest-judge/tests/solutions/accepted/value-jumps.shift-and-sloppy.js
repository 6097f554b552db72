minJumps = function (arr) {
    same = {};
    for (i = 0; i < arr.length; i++) (same[arr[i]] ||= []).push(i);
    const queue = [[0, 0]], seen = new Set([0]);
    while (queue.length) {
        const [at, steps] = queue.shift();
        if (at == arr.length - 1) { console.log("found", steps); return steps; }
        for (const to of [at - 1, at + 1, ...same[arr[at]]])
            if (to >= 0 && !seen.has(to)) { seen.add(to); queue.push([to, steps + 1]); }
        same[arr[at]] = [];
    }
};

const lines = require("fs").readFileSync(0, "utf8").split("\n");
console.log(minJumps(JSON.parse(lines[0])));
