class Solution {
    public List<String> watchedVideosByFriends(List<List<String>> watchedVideos, int[][] friends, int id, int level) {
        boolean[] met = new boolean[friends.length];
        List<Integer> people = new ArrayList<>();
        people.add(id);
        while (level-- > 0) {
            List<Integer> further = new ArrayList<>();
            for (int p : people) {
                for (int pal : friends[p]) {
                    if (met[pal]) continue;
                    met[pal] = true;
                    further.add(pal);
                }
            }
            people = further;
        }
        TreeMap<String, Integer> views = new TreeMap<>();
        for (int p : people) {
            for (String title : watchedVideos.get(p)) {
                views.put(title, views.getOrDefault(title, 0) + 1);
            }
        }
        List<String> titles = new ArrayList<>(views.keySet());
        titles.sort((x, y) -> views.get(x) - views.get(y));
        return titles;
    }
}
