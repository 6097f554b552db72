import java.util.*;

class Solution {
    public List<String> watchedVideosByFriends(List<List<String>> watchedVideos, int[][] friends, int id, int level) {
        int n = friends.length;
        int[] dist = new int[n];
        Arrays.fill(dist, -1);
        dist[id] = 0;
        Queue<Integer> queue = new LinkedList<>();
        queue.add(id);
        while (!queue.isEmpty()) {
            int u = queue.poll();
            for (int v : friends[u]) {
                if (dist[v] < 0) {
                    dist[v] = dist[u] + 1;
                    queue.add(v);
                }
            }
        }
        Map<String, Integer> freq = new TreeMap<>();
        for (int i = 0; i < n; i++) {
            if (dist[i] > 0 && dist[i] <= level) {
                for (String video : watchedVideos.get(i)) {
                    freq.merge(video, 1, Integer::sum);
                }
            }
        }
        List<String> result = new ArrayList<>(freq.keySet());
        result.sort((a, b) -> freq.get(a) - freq.get(b));
        return result;
    }
}
