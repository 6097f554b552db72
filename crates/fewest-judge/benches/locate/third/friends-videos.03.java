class Solution {
    public List<String> watchedVideosByFriends(List<List<String>> watchedVideos, int[][] friends, int id, int level) {
        boolean[] seen = new boolean[friends.length];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(id);
        seen[id] = true;
        for (int depth = 0; depth < level; depth++) {
            for (int k = 0; k < q.size(); k++) {
                int person = q.poll();
                for (int f : friends[person]) {
                    if (!seen[f]) {
                        seen[f] = true;
                        q.add(f);
                    }
                }
            }
        }
        Map<String, Integer> count = new HashMap<>();
        for (int person : q) {
            for (String video : watchedVideos.get(person)) {
                count.merge(video, 1, Integer::sum);
            }
        }
        List<String> result = new ArrayList<>(count.keySet());
        result.sort((x, y) -> {
            int diff = count.get(x) - count.get(y);
            return diff != 0 ? diff : x.compareTo(y);
        });
        return result;
    }
}
