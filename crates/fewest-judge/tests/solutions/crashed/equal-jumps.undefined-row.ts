type Rows = {
  [value: number]: number[];
};
function minJumps(arr: number[]): number {
  const rows: Rows = {};
  return rows[arr[0]].length; // <- here
}
// expect: TypeError
