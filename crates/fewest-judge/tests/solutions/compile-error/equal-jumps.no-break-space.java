// expect: a no-break space
class Solution {
  int minJumps(int[] arr) { return 0; } // <- here
}
