const LIMIT = 7;

class Place {
  constructor(at) {
    this.at = at;
  }

  get loud() {
    console.log("a getter ran");
  }
}

class Solution {
  minJumps(arr) {
    this.best = Infinity;
    const seen = new Set([3, 1]), pairs = new Queue([[1, 2]]), node = new Place(4);
    const groups = { 5: [0] }, costs = new Map([[[0, 1], null]]), flags = new Uint8Array(2);
    const word = 'é"', huge = 1n << 70n, evens = new Set(arr).values();
    const long = Array(100000).fill(0), wide = Array(400).fill(Array(400).fill(0)), ring = [];
    ring.push(ring);
    // sees: {"seen": [3,1], "pairs": [[1,2]], "node": {"at":4}, "groups": {"5":[0]}, "costs": {"[0,1]":null}, "flags": [0,0]}
    // sees: {"word": "é\"", "huge": "1180591620717411303424", "evens": "<iterator>", "this.best": "Infinity", "LIMIT": 7}
    // cut: long
    // cut: wide
    // cut: ring
    return evens.next().value;
  }
}
// input: [0]
// calls: minJumps/0 Place/1
// returns: 0
