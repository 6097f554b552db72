import java.util.*;

class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> blocked = new HashSet<>(Arrays.asList(deadends));
        if (!blocked.add("0000")) return -1;
        Queue<String> queue = new LinkedList<>();
        queue.offer("0000");
        int depth = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int i = 0; i < size; i++) {
                String code = queue.poll();
                if (code == target) return depth;
                for (int w = 0; w < 4; w++) {
                    char[] chars = code.toCharArray();
                    char c = chars[w];
                    chars[w] = c == '9' ? '0' : (char) (c + 1);
                    String up = new String(chars);
                    chars[w] = c == '0' ? '9' : (char) (c - 1);
                    String down = new String(chars);
                    if (blocked.add(up)) queue.offer(up);
                    if (blocked.add(down)) queue.offer(down);
                }
            }
            depth++;
        }
        return -1;
    }
}
