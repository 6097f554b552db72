function minJumps(arr: number[]): number {
  for (const kept: number[][] = []; ; ) kept.push(new Array(1e6).fill(1.5));
}
