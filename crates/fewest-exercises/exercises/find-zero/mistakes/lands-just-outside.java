class Solution {
    public boolean canReach(int[] arr, int start) {
        if (start < 0 || start > arr.length || arr[start] < 0) return false;
        int jump = arr[start];
        arr[start] = -1;
        return jump == 0 || canReach(arr, start + jump) || canReach(arr, start - jump);
    }
}
