class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, Integer> dist = new HashMap<>(Map.of(0, 0)); // only: {"arr": [1,1]}
        Queue<Integer> queue = new ArrayDeque<>(List.of(0));
        while (!queue.isEmpty()) {
            int at = queue.poll(); // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": [1]}
            System.out.println("at " + at);
            for (int to = at + 1; to <= at + arr[at] && to < arr.length; to++) {
                dist.put(to, dist.get(at) + 1); // sees: {"at": 0, "to": 1, "queue": []}
                queue.add(to);
            }
        }
        return dist.get(arr.length - 1); // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": []}
    }
}
// input: [1,1]
// lines: 3 4 5 6 7 8 9 10 8 5 6 7 8 5 13
// calls: minJumps/0
// prints: "at 0\nat 1\n"
// returns: 1
