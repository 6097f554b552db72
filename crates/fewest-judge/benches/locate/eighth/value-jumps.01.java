class Solution {
    public int minJumps(int[] arr) {
        HashMap<Integer, ArrayList<Integer>> portals = new HashMap<>();
        for (int i = 0; i < arr.length; i++) {
            portals.putIfAbsent(arr[i], new ArrayList<>());
            portals.get(arr[i]).add(i);
        }
        HashMap<Integer, Integer> price = new HashMap<>();
        Queue<Integer> agenda = new LinkedList<>();
        price.put(0, 0);
        agenda.offer(0);
        while (!agenda.isEmpty()) {
            int idx = agenda.poll();
            List<Integer> exits = new ArrayList<>(portals.get(arr[idx]));
            if (idx > 0) exits.add(idx - 1);
            if (idx + 1 < arr.length) exits.add(idx + 1);
            for (int exit : exits) {
                if (!price.containsKey(exit)) {
                    price.put(exit, price.get(idx) + 1);
                    agenda.offer(exit);
                }
            }
        }
        return price.get(arr.length - 1);
    }
}
