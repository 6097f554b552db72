function minJumps(arr: number[]): number {
  let jumps = 0;
  let windowEnd = 0; // The last index that this many jumps can reach.
  let farthest = 0; // The last index that one more jump can reach.
  for (let index = 0; index < arr.length - 1; index++) {
    farthest = Math.max(farthest, index + arr[index]);
    if (index === windowEnd) {
      if (farthest === index) return -1;
      jumps++;
      windowEnd = farthest;
    }
  }
  return jumps;
}
