// not: second parameter
function minJumps(arr, memo) {
  memo ??= new Map();
  memo.set(0, arr[0]);
  return arr.length === 1 ? 0 : memo.get(0) === arr.at(-1) ? 1 : -1;
}
