class Solution {
    private int cellOf(int[][] board, int tile) {
        int n = board.length;
        int up = (tile - 1) / n;
        int row = n - 1 - up;
        int col = (tile - 1) % n;
        if (row % 2 == 1) {
            col = n - 1 - col;
        }
        return board[row][col];
    }

    public int snakesAndLadders(int[][] board) {
        int total = board.length * board.length;
        Map<Integer, Integer> turns = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        turns.put(1, 0);
        open.add(1);
        while (!open.isEmpty()) {
            int tile = open.poll();
            for (int die = 1; die <= 6 && tile + die <= total; die++) {
                int cell = cellOf(board, tile + die);
                int stop = cell == -1 ? tile + die : cell;
                if (!turns.containsKey(stop)) {
                    turns.put(stop, turns.get(tile) + 1);
                    open.add(stop);
                }
            }
        }
        return turns.getOrDefault(total, -1);
    }
}
