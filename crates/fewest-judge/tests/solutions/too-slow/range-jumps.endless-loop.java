// expect: never ends
class Solution {
    int minJumps(int[] arr) {
        for (long spins = 0; ; spins++) if (new int[8][8].length < 0) return 0;
    }
}
