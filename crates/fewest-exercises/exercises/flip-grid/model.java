import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int minFlips(int[][] mat) {
        int rows = mat.length;
        int columns = mat[0].length;

        // A grid is an integer with one bit for each cell, and so is what a flip toggles.
        int start = 0;
        int[] toggles = new int[rows * columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int cell = row * columns + column;
                start |= mat[row][column] << cell;
                toggles[cell] = 1 << cell;
                if (row > 0) toggles[cell] |= 1 << (cell - columns);
                if (row < rows - 1) toggles[cell] |= 1 << (cell + columns);
                if (column > 0) toggles[cell] |= 1 << (cell - 1);
                if (column < columns - 1) toggles[cell] |= 1 << (cell + 1);
            }
        }

        int[] flips = new int[1 << (rows * columns)];
        Arrays.fill(flips, -1);
        flips[start] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int grid = queue.remove();
            for (int toggle : toggles) {
                int flipped = grid ^ toggle;
                if (flips[flipped] == -1) {
                    flips[flipped] = flips[grid] + 1;
                    queue.add(flipped);
                }
            }
        }
        return flips[0];
    }
}
