class Solution {
    int rows, cols;

    int bit(int r, int c) {
        if (r < 0 || c < 0 || r >= rows || c >= cols) return 0;
        return 1 << (r * rows + c);
    }

    public int minFlips(int[][] mat) {
        rows = mat.length;
        cols = mat[0].length;
        int picture = 0;
        int[] effect = new int[rows * cols];
        int count = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] == 1) picture |= bit(r, c);
                effect[count++] = bit(r, c) | bit(r - 1, c) | bit(r + 1, c) | bit(r, c - 1) | bit(r, c + 1);
            }
        }

        int fewest = -1;
        for (int subset = 0; subset < (1 << count); subset++) {
            int result = picture;
            for (int k = 0; k < count; k++) {
                if ((subset >> k & 1) == 1) result ^= effect[k];
            }
            int size = Integer.bitCount(subset);
            if (result == 0 && (fewest == -1 || size < fewest)) fewest = size;
        }
        return fewest;
    }
}
