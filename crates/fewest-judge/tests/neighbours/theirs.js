export class Solution {
  minJumps(arr) {
    return arr.length === 1 ? 0 : arr[0] === arr.at(-1) ? 1 : -1;
  }
}
