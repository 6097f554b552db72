import java.util.*;

class Solution {
    static class State {
        int place;
        boolean backward;

        State(int place, boolean backward) {
            this.place = place;
            this.backward = backward;
        }

        public boolean equals(State other) {
            return place == other.place && backward == other.backward;
        }

        public int hashCode() {
            return place * 2 + (backward ? 1 : 0);
        }
    }

    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        Set<Integer> banned = new HashSet<>();
        for (int f : forbidden) banned.add(f);
        Set<State> seen = new HashSet<>();
        List<State> level = new ArrayList<>();
        level.add(new State(0, false));
        for (int jumps = 0; !level.isEmpty(); jumps++) {
            List<State> next = new ArrayList<>();
            for (State s : level) {
                if (s.place < 0 || s.place > 6000 || banned.contains(s.place)) continue;
                if (!seen.add(s)) continue;
                if (s.place == x) return jumps;
                next.add(new State(s.place + a, false));
                if (!s.backward) next.add(new State(s.place - b, true));
            }
            level = next;
        }
        return -1;
    }
}
