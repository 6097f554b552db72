/**
 * @param {number[]} arr
 * @return {number}
 */
function countRoutes(arr) {
  return 0;
}
