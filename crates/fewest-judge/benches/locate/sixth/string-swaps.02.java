import java.util.*;

class Solution {
    public String smallestStringWithSwaps(String s, int[][] pairs) {
        List<List<Integer>> partners = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            partners.add(new ArrayList<>());
        }
        for (int[] pair : pairs) {
            partners.get(pair[0]).add(pair[1]);
        }

        char[] result = new char[s.length()];
        BitSet claimed = new BitSet();
        for (int seed = 0; seed < s.length(); seed++) {
            if (claimed.get(seed)) {
                continue;
            }
            List<Integer> cluster = collectCluster(seed, partners, claimed);
            Collections.sort(cluster);
            PriorityQueue<Character> letters = new PriorityQueue<>();
            for (int place : cluster) {
                letters.add(s.charAt(place));
            }
            for (int place : cluster) {
                result[place] = letters.remove();
            }
        }
        return new String(result);
    }

    private List<Integer> collectCluster(int seed, List<List<Integer>> partners, BitSet claimed) {
        List<Integer> cluster = new ArrayList<>();
        cluster.add(seed);
        claimed.set(seed);
        for (int cursor = 0; cursor < cluster.size(); cursor++) {
            for (int partner : partners.get(cluster.get(cursor))) {
                if (!claimed.get(partner)) {
                    claimed.set(partner);
                    cluster.add(partner);
                }
            }
        }
        return cluster;
    }
}
