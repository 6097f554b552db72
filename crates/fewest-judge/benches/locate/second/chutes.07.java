import java.util.*;

class Solution {
    private int side;

    public int snakesAndLadders(int[][] board) {
        side = board.length;
        int lastTile = side * side;
        Set<Integer> explored = new HashSet<>();
        Queue<Integer> tiles = new LinkedList<>();
        tiles.offer(1);
        explored.add(1);
        int turnCount = 0;

        while (!tiles.isEmpty()) {
            for (int remaining = tiles.size(); remaining > 0; remaining--) {
                int tile = tiles.poll();
                if (tile == lastTile) {
                    return turnCount;
                }
                for (int dice = 1; dice <= 6; dice++) {
                    int landed = tile + dice;
                    int[] position = toPosition(landed);
                    int content = board[position[0]][position[1]];
                    int destination = content == -1 ? landed : content;
                    if (explored.add(destination)) {
                        tiles.offer(destination);
                    }
                }
            }
            turnCount++;
        }
        return -1;
    }

    private int[] toPosition(int tile) {
        int fromBottom = (tile - 1) / side;
        int column = (tile - 1) % side;
        if (fromBottom % 2 == 1) {
            column = side - 1 - column;
        }
        return new int[] {side - 1 - fromBottom, column};
    }
}
