var minJumps = function (arr) {
    if (arr.length === 1) {
        return 0;
    }
    const first = arr[0];
    const last = arr[-1];
    if (first === last) {
        return 1;
    }
    return -1;
};
