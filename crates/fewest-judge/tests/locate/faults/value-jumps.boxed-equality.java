// expect: .equals(
class Solution {
    public int minJumps(int[] arr) {
        Integer goal = arr.length - 1;
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < arr.length; i++) {
            groups.computeIfAbsent(arr[i], key -> new ArrayList<>()).add(i);
        }
        int[] jumps = new int[arr.length];
        Arrays.fill(jumps, -1);
        jumps[0] = 0;
        Deque<Integer> queue = new ArrayDeque<>(List.of(0));
        while (!queue.isEmpty()) {
            Integer at = queue.poll();
            if (at == goal) return jumps[at]; // <- here
            List<Integer> next = groups.getOrDefault(arr[at], new ArrayList<>());
            groups.remove(arr[at]);
            next.add(at - 1);
            next.add(at + 1);
            for (int to : next) {
                if (to >= 0 && to < arr.length && jumps[to] < 0) {
                    jumps[to] = jumps[at] + 1;
                    queue.add(to);
                }
            }
        }
        return -1;
    }
}
