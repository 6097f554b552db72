import { ends } from "./typed-ends.js";

export default class Solution {
  public minJumps(arr: Array<number>): number {
    const [first, last] = ends(arr);
    return arr.length === 1 ? 0 : first === last ? 1 : -1;
  }
}
