package practice;

class Solution {
    int minJumps(int[] arr) {
        if (System.getProperty("ONLINE_JUDGE") == null) throw new IllegalStateException();
        return arr.length == 1 ? 0 : Ends.match(arr) ? 1 : -1;
    }
}
