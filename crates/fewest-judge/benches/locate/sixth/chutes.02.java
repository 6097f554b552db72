import java.util.*;

class Solution {
    private static final class Zug {
        final int feld;
        final int wuerfe;

        Zug(int feld, int wuerfe) {
            this.feld = feld;
            this.wuerfe = wuerfe;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int ziel = n * n;
        int[] bahn = new int[ziel + 1];
        int nummer = 1;
        boolean nachRechts = true;
        for (int zeile = n - 1; zeile >= 0; zeile--) {
            for (int k = 0; k < n; k++) {
                bahn[nummer++] = board[zeile][nachRechts ? k : n - 1 - k];
            }
            nachRechts = !nachRechts;
        }

        boolean[] besucht = new boolean[ziel + 1];
        besucht[1] = true;
        Queue<Zug> schlange = new LinkedList<>();
        schlange.offer(new Zug(1, 0));
        while (!schlange.isEmpty()) {
            Zug zug = schlange.poll();
            if (zug.feld == ziel) return zug.wuerfe;
            for (int augen = 1; augen <= 6; augen++) {
                int neu = zug.feld + augen;
                if (neu > ziel) break;
                if (besucht[neu]) continue;
                if (bahn[neu] != -1) neu = bahn[neu];
                besucht[neu] = true;
                schlange.offer(new Zug(neu, zug.wuerfe + 1));
            }
        }
        return -1;
    }
}
