// expect: a dash in place of a minus
function minJumps(arr: number[]): number {
  return −1; // <- here
}
