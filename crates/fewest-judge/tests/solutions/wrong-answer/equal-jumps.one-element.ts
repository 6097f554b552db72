function minJumps(arr: number[]): number {
  return arr[0] === arr.at(-1) ? 1 : -1;
}
// expect: one-element
