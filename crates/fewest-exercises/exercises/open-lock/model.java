import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

class Solution {
    public int openLock(String[] deadends, String target) {
        // A dead end and a code already seen are alike: neither is to be entered.
        Set<String> closed = new HashSet<>(Arrays.asList(deadends));
        if (!closed.add("0000")) {
            return -1;
        }
        Queue<String> queue = new ArrayDeque<>();
        queue.add("0000");
        for (int turns = 0; !queue.isEmpty(); turns++) {
            for (int left = queue.size(); left > 0; left--) {
                String code = queue.remove();
                if (code.equals(target)) {
                    return turns;
                }
                for (int wheel = 0; wheel < 4; wheel++) {
                    // Nine up is one down, and keeps the remainder from going negative.
                    for (int step : new int[] {1, 9}) {
                        String turned = turn(code, wheel, step);
                        if (closed.add(turned)) {
                            queue.add(turned);
                        }
                    }
                }
            }
        }
        return -1;
    }

    private static String turn(String code, int wheel, int step) {
        char[] digits = code.toCharArray();
        digits[wheel] = (char) ('0' + (digits[wheel] - '0' + step) % 10);
        return new String(digits);
    }
}
