var minJumps = function (arr: number[]): number {
  const dist = new Map<number, number>([[0, 0]]); // only: {"arr": [1,1]}
  const queue: number[] = [0];
  while (queue.length > 0) {
    const at = queue.shift()!; // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": [1]}
    console.log("at", at);
    for (let to = at + 1; to <= at + arr[at] && to < arr.length; to++) {
      dist.set(to, dist.get(at)! + 1); // sees: {"at": 0, "to": 1, "queue": []}
      queue.push(to);
    }
  }
  return dist.get(arr.length - 1) as number; // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": []}
};

console.log("loaded");
// input: [1,1]
// lines: 2 3 4 5 6 7 8 9 7 4 5 6 7 4 12
// calls: minJumps/0
// prints: "loaded\nat 0\nat 1\n"
// returns: 1
