/**
 * @param {number[]} arr
 * @return {number}
 */
function minJumps(arr) {
  return 0;
}
