function minJumps(arr: number[]): number {
  for (;;) {}
}
