function canReach(arr, start) {
    const seen = new Array(arr.length).fill(false);
    const queue = [start];
    seen[start] = true;
    for (let head = 0; head < queue.length; head++) {
        const i = queue[head];
        if (arr[i] === 0) return true;
        const left = i - arr[i];
        const right = i + arr[i];
        if (left > 0 && !seen[left]) {
            seen[left] = true;
            queue.push(left);
        }
        if (right < arr.length && !seen[right]) {
            seen[right] = true;
            queue.push(right);
        }
    }
    return false;
}
