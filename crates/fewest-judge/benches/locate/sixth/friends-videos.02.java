import java.util.*;

class Solution {
    public String[] watchedVideosByFriends(List<List<String>> watchedVideos, int[][] friends, int id, int level) {
        int[] distanza = distanze(friends, id);
        TreeMap<String, Integer> conteggio = new TreeMap<>();
        for (int persona = 0; persona < friends.length; persona++) {
            if (persona != id && distanza[persona] <= level) {
                for (String titolo : watchedVideos.get(persona)) {
                    conteggio.merge(titolo, 1, Integer::sum);
                }
            }
        }
        String[] titoli = conteggio.keySet().toArray(new String[0]);
        Arrays.sort(titoli, Comparator.comparingInt(conteggio::get));
        return titoli;
    }

    private int[] distanze(int[][] amici, int origine) {
        int[] d = new int[amici.length];
        Arrays.fill(d, 1000);
        d[origine] = 0;
        boolean cambiato = true;
        while (cambiato) {
            cambiato = false;
            for (int u = 0; u < amici.length; u++) {
                for (int v : amici[u]) {
                    if (d[u] + 1 < d[v]) {
                        d[v] = d[u] + 1;
                        cambiato = true;
                    }
                }
            }
        }
        return d;
    }
}
