class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, List<Integer>> byValue = new HashMap<>();
        for (int i = 0; i < arr.length; i++) {
            byValue.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);
        }
        Integer goal = arr.length - 1;
        boolean[] seen = new boolean[arr.length];
        seen[0] = true;
        List<Integer> layer = List.of(0);
        int steps = 0;
        while (!layer.isEmpty()) {
            List<Integer> nextLayer = new ArrayList<>();
            for (Integer index : layer) {
                if (index == goal) {
                    return steps;
                }
                List<Integer> moves = byValue.get(arr[index]);
                moves.add(index - 1);
                moves.add(index + 1);
                for (int to : moves) {
                    if (to >= 0 && to < arr.length && !seen[to]) {
                        seen[to] = true;
                        nextLayer.add(to);
                    }
                }
                moves.clear();
            }
            layer = nextLayer;
            steps++;
        }
        return -1;
    }
}
