var canReach = function(arr, start) {
    const stack = [start];
    const been = new Set();
    while (stack.length !== 0) {
        const pos = stack.pop();
        if (arr[pos] === 0) {
            return true;
        }
        if (been.has(pos)) {
            continue;
        }
        been.add(pos);
        const left = pos - arr[pos];
        const right = pos + arr[pos];
        if (left > 0) stack.push(left);
        if (right < arr.length) stack.push(right);
    }
    return false;
};
