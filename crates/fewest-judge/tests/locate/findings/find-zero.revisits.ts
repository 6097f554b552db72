// expect: `canReach` is called
function canReach(arr: number[], start: number): boolean { // <- here
  if (start < 0 || start >= arr.length) return false;
  return arr[start] === 0 || canReach(arr, start + arr[start]) || canReach(arr, start - arr[start]);
}
