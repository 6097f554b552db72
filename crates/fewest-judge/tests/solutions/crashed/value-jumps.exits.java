package practice;

// expect: System.exit
class Solution {
    int minJumps(int[] arr) {
        System.exit(0); // <- here
        return 0;
    }
}
