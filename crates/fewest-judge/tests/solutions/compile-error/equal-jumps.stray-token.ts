function minJumps(arr: number[]): number {
  const last: = arr.length - 1; // <- here
  return last;
}
