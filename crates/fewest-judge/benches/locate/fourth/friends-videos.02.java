class Solution {
    public List<String> watchedVideosByFriends(List<List<String>> watchedVideos, int[][] friends, int id, int level) {
        int[] distance = new int[friends.length];
        Arrays.fill(distance, -1);
        distance[id] = 0;
        Queue<Integer> q = new LinkedList<>();
        q.add(id);
        Map<String, Integer> freq = new HashMap<>();
        while (!q.isEmpty()) {
            int p = q.poll();
            if (distance[p] == level) {
                for (String video : watchedVideos.get(p)) {
                    freq.put(video, freq.getOrDefault(video, 0) + 1);
                }
                continue;
            }
            for (int f : friends[p]) {
                if (distance[f] < 0) {
                    distance[f] = distance[p] + 1;
                    q.add(f);
                }
            }
        }
        List<String> result = new ArrayList<>(freq.keySet());
        result.sort((a, b) -> {
            int diff = freq.get(a) - freq.get(b);
            return diff;
        });
        return result;
    }
}
