function minJumps(arr: number[]): number {
  const fewest: number[] = new Array(arr.length).fill(-1);
  fewest[0] = 0;
  let filled = 0;
  for (let src = 0; src < arr.length; src++) {
    const edge = Math.min(arr.length - 1, src + arr[src]);
    while (filled < edge) {
      filled += 1;
      fewest[filled] = fewest[src] + 1;
    }
  }
  return fewest[arr.length - 1];
}
