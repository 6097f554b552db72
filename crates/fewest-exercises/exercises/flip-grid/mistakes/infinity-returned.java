class Solution {
    public int minFlips(int[][] mat) {
        return best(mat, 0, 0);
    }

    int best(int[][] mat, int cell, int used) {
        int n = mat[0].length;
        if (cell == mat.length * n) {
            for (int[] row : mat) for (int v : row) if (v == 1) return Integer.MAX_VALUE;
            return used;
        }
        int without = best(mat, cell + 1, used);
        flip(mat, cell / n, cell % n);
        int with = best(mat, cell + 1, used + 1);
        flip(mat, cell / n, cell % n);
        return Math.min(without, with);
    }

    void flip(int[][] mat, int r, int c) {
        for (int i = 0; i < mat.length; i++)
            for (int j = 0; j < mat[0].length; j++)
                if (Math.abs(i - r) + Math.abs(j - c) <= 1) mat[i][j] ^= 1;
    }
}
