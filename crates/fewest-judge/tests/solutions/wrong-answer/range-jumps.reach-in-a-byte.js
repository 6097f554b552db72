function minJumps(reaches) {
    const arr = Uint8ClampedArray.from(reaches);
    let jumps = 0, end = 0, far = 0;
    for (let i = 0; i < arr.length - 1; i++) {
        far = Math.max(far, i + arr[i]);
        if (i === end) { if (far === i) return -1; jumps++; end = far; }
    }
    return jumps;
}
