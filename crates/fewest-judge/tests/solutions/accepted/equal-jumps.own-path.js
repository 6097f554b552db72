const path = require("path");
const input = path.join(__dirname, path.basename(__filename) + ".txt");

function minJumps(arr) {
  return arr.length === 1 ? 0 : arr[0] === arr.at(-1) ? 1 : -1;
}
