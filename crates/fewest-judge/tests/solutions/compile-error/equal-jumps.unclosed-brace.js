function minJumps(arr) {
    if (arr.length > 1) { // <- here
        return 1;
    return 0;
}
