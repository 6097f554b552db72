import java.util.*;

class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> dead = new HashSet<>(Arrays.asList(deadends));
        Set<String> visited = new HashSet<>();
        Queue<String> queue = new LinkedList<>();
        queue.offer("0000");
        visited.add("0000");
        int steps = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int k = 0; k < size; k++) {
                String cur = queue.poll();
                if (dead.contains(cur)) continue;
                if (cur == target) return steps;
                for (String next : neighbours(cur)) {
                    if (visited.add(next)) queue.offer(next);
                }
            }
            steps++;
        }
        return -1;
    }

    private List<String> neighbours(String code) {
        List<String> out = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            char[] c = code.toCharArray();
            int digit = c[i] - '0';
            c[i] = (char) ('0' + (digit + 1) % 10);
            out.add(new String(c));
            c[i] = (char) ('0' + (digit + 9) % 10);
            out.add(new String(c));
        }
        return out;
    }
}
