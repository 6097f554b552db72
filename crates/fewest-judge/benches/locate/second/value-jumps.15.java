import java.util.*;

class Solution {
    public int minJumps(int[] arr) {
        int len = arr.length;
        HashMap<Integer, ArrayList<Integer>> hm = new HashMap<>();
        for (int i = 0; i < len; i++) {
            hm.getOrDefault(arr[i], new ArrayList<>()).add(i);
        }

        int[] level = new int[len];
        int[] q = new int[len];
        int head = 0, tail = 0;
        q[tail++] = 0;
        level[0] = 1;
        while (head < tail) {
            int u = q[head++];
            if (u + 1 < len && level[u + 1] == 0) {
                level[u + 1] = level[u] + 1;
                q[tail++] = u + 1;
            }
            if (u - 1 >= 0 && level[u - 1] == 0) {
                level[u - 1] = level[u] + 1;
                q[tail++] = u - 1;
            }
            if (hm.containsKey(arr[u])) {
                for (int v : hm.remove(arr[u])) {
                    if (level[v] == 0) {
                        level[v] = level[u] + 1;
                        q[tail++] = v;
                    }
                }
            }
        }
        return level[len - 1] - 1;
    }
}
