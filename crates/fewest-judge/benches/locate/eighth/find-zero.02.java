class Solution {
    public boolean canReach(int[] arr, int start) {
        BitSet marked = new BitSet();
        LinkedList<Integer> work = new LinkedList<>();
        work.add(start);
        marked.set(start);
        while (!work.isEmpty()) {
            int p = work.removeFirst();
            if (arr[p] == 0) return true;
            int west = p - arr[p];
            int east = p + arr[p];
            if (west > 0 && !marked.get(west)) {
                marked.set(west);
                work.add(west);
            }
            if (east < arr.length && !marked.get(east)) {
                marked.set(east);
                work.add(east);
            }
        }
        return false;
    }
}
