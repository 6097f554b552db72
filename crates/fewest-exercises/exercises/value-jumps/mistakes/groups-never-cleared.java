class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> same = new HashMap<>();
        for (int i = 0; i < n; i++) same.computeIfAbsent(arr[i], v -> new ArrayList<>()).add(i);
        boolean[] seen = new boolean[n];
        Queue<Integer> q = new LinkedList<>(List.of(0));
        seen[0] = true;
        for (int steps = 0; ; steps++) {
            for (int size = q.size(); size > 0; size--) {
                int i = q.poll();
                if (i == n - 1) return steps;
                for (int j : same.get(arr[i])) if (!seen[j]) { seen[j] = true; q.add(j); }
                for (int j : new int[] {i - 1, i + 1}) if (j >= 0 && !seen[j]) { seen[j] = true; q.add(j); }
            }
        }
    }
}
