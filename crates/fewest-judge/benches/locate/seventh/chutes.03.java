import java.util.*;

class Solution {
    private int cellOf(int[][] board, int tile) {
        int size = board.length;
        int fromBottom = (tile - 1) / size;
        int along = (tile - 1) % size;
        if (fromBottom % 2 == 1) along = size - 1 - along;
        return board[size - 1 - fromBottom][along];
    }

    public int snakesAndLadders(int[][] board) {
        int finish = board.length * board.length;
        Map<Integer, Integer> turnsTo = new HashMap<>();
        LinkedList<Integer> waiting = new LinkedList<>();
        turnsTo.put(1, 0);
        waiting.add(1);
        while (!waiting.isEmpty()) {
            int here = waiting.removeFirst();
            int turns = turnsTo.get(here) + 1;
            for (int roll = 1; roll <= 6 && here + roll <= finish; roll++) {
                int there = here + roll;
                if (there == finish) return turns;
                int chute = cellOf(board, there);
                if (chute != -1) there = chute;
                if (!turnsTo.containsKey(there)) {
                    turnsTo.put(there, turns);
                    waiting.addLast(there);
                }
            }
        }
        return -1;
    }
}
