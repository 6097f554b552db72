import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

class Solution {
    public List<String> watchedVideosByFriends(List<List<String>> watchedVideos, int[][] friends, int id, int level) {
        // After each round, the ring holds the people who are one friendship farther.
        boolean[] seen = new boolean[friends.length];
        seen[id] = true;
        List<Integer> ring = List.of(id);
        for (int round = 0; round < level; round++) {
            List<Integer> farther = new ArrayList<>();
            for (int person : ring) {
                for (int friend : friends[person]) {
                    if (!seen[friend]) {
                        seen[friend] = true;
                        farther.add(friend);
                    }
                }
            }
            ring = farther;
        }

        Map<String, Integer> counts = new TreeMap<>();
        for (int person : ring) {
            for (String video : watchedVideos.get(person)) {
                counts.merge(video, 1, Integer::sum);
            }
        }
        // Sorting is stable, so equal counts stay in the order of their names.
        List<String> names = new ArrayList<>(counts.keySet());
        names.sort(Comparator.comparing(counts::get));
        return names;
    }
}
