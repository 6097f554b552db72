function minJumps(arr: number[], from?: number): number {
  from ??= 0;
  return from === arr.length - 1 ? 0 : arr[from] === arr.at(-1) ? 1 : -1;
}
