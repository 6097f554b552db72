/**
 * @param {number[][]} board
 * @return {number}
 */
function snakesAndLadders(board) {
  return 0;
}
