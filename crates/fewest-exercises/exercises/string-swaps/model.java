import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

class Solution {
    public String smallestStringWithSwaps(String s, List<List<Integer>> pairs) {
        int n = s.length();
        List<List<Integer>> partners = new ArrayList<>();
        for (int place = 0; place < n; place++) partners.add(new ArrayList<>());
        for (List<Integer> pair : pairs) {
            partners.get(pair.get(0)).add(pair.get(1));
            partners.get(pair.get(1)).add(pair.get(0));
        }

        // The letters of a linked group can take any order, so each group is sorted.
        char[] result = new char[n];
        boolean[] seen = new boolean[n];
        for (int start = 0; start < n; start++) {
            if (seen[start]) continue;
            seen[start] = true;
            List<Integer> group = new ArrayList<>(List.of(start));
            for (int next = 0; next < group.size(); next++) {
                for (int partner : partners.get(group.get(next))) {
                    if (!seen[partner]) {
                        seen[partner] = true;
                        group.add(partner);
                    }
                }
            }
            char[] letters = new char[group.size()];
            for (int i = 0; i < letters.length; i++) letters[i] = s.charAt(group.get(i));
            Arrays.sort(letters);
            Collections.sort(group);
            for (int i = 0; i < letters.length; i++) result[group.get(i)] = letters[i];
        }
        return new String(result);
    }
}
