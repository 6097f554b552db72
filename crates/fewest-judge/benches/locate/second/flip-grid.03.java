class Solution {
    private static final int[] DR = {0, -1, 1, 0, 0};
    private static final int[] DC = {0, 0, 0, 1, 1};
    private static final int NONE = 100;

    public int minFlips(int[][] mat) {
        int answer = search(mat, 0);
        return answer >= NONE ? -1 : answer;
    }

    private int search(int[][] mat, int cell) {
        int width = mat[0].length;
        if (cell == mat.length * width) {
            return isClear(mat) ? 0 : NONE;
        }
        int skip = search(mat, cell + 1);
        toggle(mat, cell / width, cell % width);
        int take = 1 + search(mat, cell + 1);
        toggle(mat, cell / width, cell % width);
        return Math.min(skip, take);
    }

    private void toggle(int[][] mat, int r, int c) {
        for (int d = 0; d < 5; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr >= 0 && nc >= 0 && nr < mat.length && nc < mat[0].length) {
                mat[nr][nc] = 1 - mat[nr][nc];
            }
        }
    }

    private boolean isClear(int[][] mat) {
        for (int[] row : mat)
            for (int v : row)
                if (v != 0) return false;
        return true;
    }
}
