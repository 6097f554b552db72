class Solution {
    int minJumps(int[] arr) {
        for (Queue<int[]> q = new LinkedList<>(); ; ) q.add(arr.clone());
    }
}
