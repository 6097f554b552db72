class Solution {
    int minJumps(int[] arr) {
        for (List<int[]> kept = new ArrayList<>(); ; ) kept.add(new int[1 << 26]);
    }
}
