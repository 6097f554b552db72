class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, List<Integer>> same = new HashMap<>();
        for (int i = 0; i < arr.length; i++) same.computeIfAbsent(arr[i], v -> new ArrayList<>(List.of())).add(i);
        Integer last = arr.length - 1;
        Map<Integer, Integer> dist = new HashMap<>(Map.of(0, 0));
        for (Queue<Integer> q = new LinkedList<>(List.of(0)); !q.isEmpty(); ) {
            Integer i = q.poll();
            if (i == last) return dist.get(i);
            List<Integer> next = new ArrayList<>(same.getOrDefault(arr[i], List.of()));
            same.remove(arr[i]);
            next.addAll(List.of(i - 1, i + 1));
            for (int j : next) if (j >= 0 && j <= last && dist.putIfAbsent(j, dist.get(i) + 1) == null) q.add(j);
        }
        return -1;
    }
}
