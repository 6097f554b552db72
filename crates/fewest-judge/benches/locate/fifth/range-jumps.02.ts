function minJumps(arr: number[]): number {
  let left = 0;
  let right = 0;
  let jumps = 0;
  while (right < arr.length - 1) {
    let farthest = right;
    for (let i = left; i <= right; i++) {
      farthest = Math.max(farthest, right + arr[i]);
    }
    if (farthest === right) {
      return -1;
    }
    left = right + 1;
    right = farthest;
    jumps += 1;
  }
  return jumps;
}
