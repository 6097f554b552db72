// expect: compares identity
class Solution {
    public int minJumps(int[] arr) {
        if (arr.length == 1) return 0;
        String first = "" + arr[0], last = "" + arr[arr.length - 1];
        if (first == last) return 1; // <- here
        return arr.length - 1;
    }
}
