class Solution {
    public boolean canReach(int[] arr, int start) {
        boolean[] visited = new boolean[arr.length];
        Stack<Integer> stack = new Stack<>();
        stack.push(start);
        while (!stack.isEmpty()) {
            int i = stack.pop();
            if (visited[i]) continue;
            visited[i] = true;
            if (arr[i] == 0) return true;
            int left = i - arr[i];
            int right = i + arr[i];
            if (left > 0) stack.push(left);
            if (right < arr.length) stack.push(right);
        }
        return false;
    }
}
