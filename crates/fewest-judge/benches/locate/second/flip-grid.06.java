class Solution {
    public int minFlips(int[][] mat) {
        int h = mat.length, w = mat[0].length;
        int begin = 0;
        for (int i = 0; i < h * w; i++) {
            begin |= mat[i / w][i % w] << i;
        }
        int[] steps = new int[1 << (h * w)];
        Arrays.fill(steps, -1);
        steps[begin] = 0;
        Queue<Integer> q = new ArrayDeque<>();
        q.add(begin);
        while (!q.isEmpty()) {
            int state = q.poll();
            for (int i = 0; i < h * w; i++) {
                int after = state;
                if (i >= w) after ^= 1 << (i - w);
                if (i + w < h * w) after ^= 1 << (i + w);
                if (i % w > 0) after ^= 1 << (i - 1);
                if (i % w < w - 1) after ^= 1 << (i + 1);
                if (after == 0) return steps[state] + 1;
                if (steps[after] < 0) {
                    steps[after] = steps[state] + 1;
                    q.add(after);
                }
            }
        }
        return -1;
    }
}
