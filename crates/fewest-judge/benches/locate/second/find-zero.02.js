var canReach = function(arr, start) {
    const visited = new Array(arr.length).fill(false);
    const stack = [start];
    while (stack.length !== 0) {
        const i = stack.pop();
        if (visited[i]) continue;
        if (arr[i] === 0) return true;
        const left = i - arr[i];
        const right = i + arr[i];
        if (left >= 0) stack.push(left);
        if (right < arr.length) stack.push(right);
    }
    return false;
};
