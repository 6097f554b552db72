import java.util.*;

class Solution {
    private record Flea(int place, boolean justRetreated) {}

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        final int ceiling = 2000 + b;
        Set<Integer> traps = new HashSet<>();
        for (int place : forbidden) traps.add(place);

        Map<Flea, Integer> effort = new HashMap<>();
        Deque<Flea> agenda = new ArrayDeque<>();
        Flea first = new Flea(0, false);
        effort.put(first, 0);
        agenda.add(first);

        while (!agenda.isEmpty()) {
            Flea flea = agenda.remove();
            int soFar = effort.get(flea);
            if (flea.place() == x) return soFar;

            List<Flea> choices = new ArrayList<>();
            choices.add(new Flea(flea.place() + a, false));
            if (!flea.justRetreated()) choices.add(new Flea(flea.place() - b, true));

            for (Flea choice : choices) {
                if (choice.place() < 0 || choice.place() > ceiling) continue;
                if (traps.contains(choice.place())) continue;
                if (effort.putIfAbsent(choice, soFar + 1) == null) agenda.add(choice);
            }
        }
        return -1;
    }
}
