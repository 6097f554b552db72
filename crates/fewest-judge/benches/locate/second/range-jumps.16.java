class Solution {
    public int minJumps(int[] arr) {
        int at = 0;
        int made = 0;
        while (at < arr.length - 1) {
            if (at + arr[at] >= arr.length - 1) {
                return made + 1;
            }
            int choice = bestLanding(arr, at);
            if (choice < 0) {
                return -1;
            }
            at = choice;
            made++;
        }
        return made;
    }

    private int bestLanding(int[] arr, int from) {
        int pick = -1;
        int furthest = from + arr[from];
        for (int to = from + 1; to <= from + arr[from]; to++) {
            int reach = from + arr[to];
            if (reach > furthest) {
                furthest = reach;
                pick = to;
            }
        }
        return pick;
    }
}
