import java.util.Arrays;

class Solution {
    public int minJumps(int[] arr) {
        final int n = arr.length;
        int limit = 0;
        for (int x : arr) limit = Math.max(limit, Math.abs(x));

        // linked lists of indices, one per absolute value
        int[] head = new int[limit + 1];
        int[] link = new int[n];
        Arrays.fill(head, -1);
        for (int i = 0; i < n; i++) {
            int key = Math.abs(arr[i]);
            link[i] = head[key];
            head[key] = i;
        }

        boolean[] usedBase = new boolean[limit + 1];
        int[] mark = new int[n];
        int[] fifo = new int[n];
        int size = 1;
        mark[0] = 1;
        for (int p = 0; p < size; p++) {
            int i = fifo[p];
            for (int j = Math.max(0, i - 1); j <= Math.min(n - 1, i + 1); j++) {
                if (mark[j] == 0) { mark[j] = mark[i] + 1; fifo[size++] = j; }
            }
            int base = Math.abs(arr[i]);
            if (usedBase[base]) continue;
            usedBase[base] = true;
            int most = base == 0 ? 0 : limit / base;
            for (int times = 0; times <= most; times++) {
                int key = base * times;
                for (int j = head[key]; j != -1; j = link[j]) {
                    if (mark[j] == 0) { mark[j] = mark[i] + 1; fifo[size++] = j; }
                }
                head[key] = -1;
            }
        }
        return mark[n - 1];
    }
}
