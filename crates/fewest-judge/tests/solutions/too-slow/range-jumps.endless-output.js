// expect: printing takes time
function minJumps(arr) {
    for (;;) console.log("still looking at", arr);
}
