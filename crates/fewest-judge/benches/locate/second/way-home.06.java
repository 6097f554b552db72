import java.util.*;

class Solution {
    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        int furthest = 4000;
        Set<Integer> bad = new HashSet<>();
        for (int spot : forbidden) bad.add(spot);

        Set<String> visited = new HashSet<>();
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[] {0, 0, 0});
        while (list.size() > 0) {
            int[] entry = list.removeFirst();
            int position = entry[0];
            int wentBack = entry[1];
            int count = entry[2];
            if (position > furthest || bad.contains(position)) continue;
            if (!visited.add(position + ":" + wentBack)) continue;
            if (position == x) return count;

            list.add(new int[] {position + a, 0, count + 1});
            if (wentBack == 0 && position > 0) {
                list.add(new int[] {position - b, 1, count + 1});
            }
        }
        return -1;
    }
}
