// expect: state-between-calls
class Solution {
    static Set<Integer> seen = new HashSet<>();

    int minJumps(int[] arr) {
        if (arr.length == 1) return 0;
        seen.add(arr[0]);
        return seen.contains(arr[arr.length - 1]) ? 1 : -1;
    }
}
