// At this size an optimiser leaves no room between n² and the fair methods.
function minJumps(arr) {
    let position = arr.length - 1, steps = 0;
    for (; position > 0; steps++) {
        let i = 0;
        while (i < position && i + arr[i] < position) i++;
        if (i === position) return -1;
        position = i;
    }
    return steps;
}
