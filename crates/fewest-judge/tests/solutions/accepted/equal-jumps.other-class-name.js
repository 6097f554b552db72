class Cell {
  constructor(at) {
    this.text = at.toString();
  }
}

class Hopper {
  minJumps(arr) {
    return arr.length === 1 ? 0 : arr[0] === arr.at(-1) ? 1 : -1;
  }
}
