package com.example.practice;

import java.util.List;

public final class BoardGame {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextInt());
    }

    // Déjà vu: the comments need not be ASCII.
    private static long snakesAndLadders(List<List<Integer>> board) {
        Collections.reverse(board);
        IntStream.range(0, board.size()).filter(r -> r % 2 == 1).forEach(r -> Collections.reverse(board.get(r)));
        List<Integer> cells = board.stream().flatMap(List::stream).collect(Collectors.toList());
        Deque<Pair<Integer, Integer>> q = new ArrayDeque<>(List.of(new Pair<>(1, 0)));
        BitSet seen = new BitSet();
        while (!q.isEmpty()) {
            Pair<Integer, Integer> at = q.poll();
            if (at.getKey() == cells.size()) return at.getValue();
            for (int to = at.getKey() + 1; to <= Math.min(at.getKey() + 6, cells.size()); to++) {
                if (!seen.get(to)) q.add(new Pair<>(cells.get(to - 1) < 0 ? to : cells.get(to - 1), at.getValue() + 1));
                seen.set(to);
            }
        }
        System.out.println("no way");
        return -1;
    }
}
