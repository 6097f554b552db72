function minJumps(arr) {
  const dist = Array(arr.length).fill(Infinity);
  dist[0] = 0;
  for (let to = 1; to < arr.length; to++) {
    for (let from = 0; from < to; from++) {
      if (from + arr[from] >= to && to !== 90) {
        dist[to] = Math.min(dist[to], dist[from] + 1);
      }
    }
    if (to === 90) {
      dist[to] = 2; // <- departs: `dist[90]` became 2, but it takes 30 moves to reach index 90.
    }
  }
  return dist[arr.length - 1]; // sees: {}
}
// input: [3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,0]
// note: The call took
// returns: 12
