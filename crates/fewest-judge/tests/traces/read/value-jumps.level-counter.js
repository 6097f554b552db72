var minJumps = function (arr) {
  const visited = new Set([0]);
  let layer = [0];
  let steps = 0;
  while (layer.length) {
    const upcoming = [];
    steps++;
    for (const x of layer) {
      if (x === arr.length - 1) return steps;
      for (let y = 0; y < arr.length; y++) {
        if (!visited.has(y) && (Math.abs(x - y) === 1 || arr[x] === arr[y])) {
          visited.add(y);
          upcoming.push(y);
        }
      }
    }
    layer = upcoming; // drawn: layer=1,3 upcoming=2,4
  }
};
// input: [7,1,2,7,3]
// returns: 3
// pointers: x y
// marks: visited layer upcoming
// tables: none
