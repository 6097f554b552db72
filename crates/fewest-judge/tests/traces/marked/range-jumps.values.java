class Solution {
    static int LIMIT = 7;
    double best;

    static class Node {
        int at;

        Node(int at) {
            this.at = at;
        }

        public String toString() {
            System.out.println("toString ran");
            return "";
        }
    }

    public int minJumps(int[] arr) {
        best = 0.5;
        Set<Integer> seen = new TreeSet<>(List.of(3, 1));
        Deque<Pair<Integer, Integer>> pairs = new LinkedList<>(List.of(new Pair<>(1, 2)));
        Node node = new Node(4), none = null;
        Map<Integer, List<Integer>> groups = Map.of(5, List.of(0));
        boolean[] flags = {true, false};
        String word = "é\"";
        char letter = 'x';
        long huge = Long.MAX_VALUE;
        int[] lengthy = new int[100000];
        int[][] wide = new int[400][400];
        Object[] ring = new Object[1];
        ring[0] = ring;
        // sees: {"seen": [1,3], "pairs": [[1,2]], "node": {"at":4}, "none": null, "groups": {"5":[0]}, "flags": [true,false]}
        // sees: {"word": "é\"", "letter": "x", "huge": 9223372036854775807, "this.best": "0.5", "LIMIT": 7}
        // cut: lengthy
        // cut: wide
        // cut: ring
        return 0;
    }
}
// input: [0]
// calls: minJumps/0 Node/1
// returns: 0
