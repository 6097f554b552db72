public class Solution
{
    private static readonly (int Row, int Col)[] Cross = { (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1) };

    public int MinFlips(int[][] mat)
    {
        int height = mat.Length, width = mat[0].Length;
        int best = int.MaxValue;
        int[][] grid = mat.Select(line => line.ToArray()).ToArray();
        for (int firstRow = 0; firstRow < (1 << width); firstRow++)
        {
            int presses = 0;
            for (int row = 0; row < height; row++)
            {
                for (int col = 0; col < width; col++)
                {
                    bool needed = row == 0 ? ((firstRow >> col) & 1) == 1 : grid[row - 1][col] == 1;
                    if (needed)
                    {
                        Press(grid, row, col);
                        presses++;
                    }
                }
            }
            if (grid[height - 1].All(cell => cell == 0))
            {
                best = Math.Min(best, presses);
            }
        }
        return best == int.MaxValue ? -1 : best;
    }

    private static void Press(int[][] grid, int row, int col)
    {
        foreach (var step in Cross)
        {
            int r = row + step.Row, c = col + step.Col;
            if (r >= 0 && r < grid.Length && c >= 0 && c < grid[r].Length)
            {
                grid[r][c] ^= 1;
            }
        }
    }
}
