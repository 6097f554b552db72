function minJumps(arr) {
    for (const kept = []; ; ) kept.push([...arr]);
}
