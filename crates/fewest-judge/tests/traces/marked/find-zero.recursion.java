class Solution {
    Set<Integer> seen;

    boolean visit(int[] arr, int at) {
        if (seen.contains(at))
            return false; // only: {"arr": [1,1], "at": 0, "this.seen": [0,1]}
        seen.add(at);
        int reach = arr[at]; // <- crashes
        return visit(arr, Math.abs(at - reach)) || visit(arr, at + reach);
    }

    public boolean canReach(int[] arr, int start) {
        seen = new HashSet<>();
        System.out.print("before");
        return visit(arr, start);
    }
}
// input: arr = [1,1], start = 0
// lines: 13 14 15 5 7 8 9 5 7 8 9 5 6 5 7 8
// calls: canReach/0 visit/1 visit/2 visit/3 visit/3
// prints: "before"
