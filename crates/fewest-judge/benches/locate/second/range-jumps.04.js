var minJumps = function(arr) {
    // walk back from the end, always to the leftmost index that reaches us
    let target = arr.length - 1;
    let total = 0;
    while (target > 0) {
        let source = target;
        for (let i = Math.max(0, target - 1000); i < target; i++) {
            if (i + arr[i] >= target) {
                source = i;
                break;
            }
        }
        target = source;
        total += 1;
    }
    return total;
};
