// expect: a dash in place of a minus
class Solution {
    int MinJumps(int[] arr) => –1; // <- here
}
