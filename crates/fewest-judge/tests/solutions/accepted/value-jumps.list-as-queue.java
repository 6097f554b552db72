class Solution {
    int minJumps(int[] arr) {
        Map<Integer, List<Integer>> same = new TreeMap<>();
        for (int i = 0; i < arr.length; i++) same.computeIfAbsent(arr[i], v -> new ArrayList<>()).add(i);
        List<int[]> queue = new ArrayList<>(List.of(new int[][] {{0, 0}}));
        Set<Integer> seen = new HashSet<>(Set.of(-1, 0));
        while (true) {
            int[] at = queue.remove(0);
            if (at[0] == arr.length - 1) return at[1];
            List<Integer> next = same.get(arr[at[0]]);
            next.addAll(List.of(at[0] - 1, at[0] + 1));
            for (int to : next) if (seen.add(to)) queue.add(new int[] {to, at[1] + 1});
            next.clear();
        }
    }
}
