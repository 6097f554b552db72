var minJumps = function (arr) {
    const same = new Map();
    arr.forEach((v, i) => same.has(v) ? same.get(v).push(i) : same.set(v, [i]));
    const dist = new Int32Array(arr.length).fill(-1);
    const q = [0];
    dist[0] = 0;
    for (let head = 0; head < q.length; head++) {
        const i = q[head];
        for (const list of [same.get(arr[i]), [i - 1, i + 1]])
            for (let k = 0; k < list.length; k++)
                if (dist[list[k]] === -1) { dist[list[k]] = dist[i] + 1; q.push(list[k]); }
    }
    return dist[arr.length - 1];
};
