const size = require("fs").statSync("cases.txt").size;

function minJumps(arr) {
  return arr.length === 1 ? 0 : arr[0] === arr.at(-1) ? 1 : -1;
}
