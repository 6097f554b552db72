var minJumps = function(arr) {
    let jumps = 0, edge = 0, far = 0;
    for (let i = 0; i < arr.length; i++) {
        far = Math.max(far, i + arr[i]);
        if (i === edge) {
            if (far <= i) return -1;
            jumps++;
            edge = far;
        }
    }
    return jumps;
};
