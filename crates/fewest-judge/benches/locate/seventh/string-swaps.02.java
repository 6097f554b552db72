class Solution {
    private int[] up;

    private int root(int x) {
        return up[x] < 0 ? x : root(up[x]);
    }

    private void join(int x, int y) {
        int big = root(x), small = root(y);
        if (big == small) return;
        if (up[big] > up[small]) {
            int t = big;
            big = small;
            small = t;
        }
        up[big] += up[small];
        up[small] = big;
    }

    public String smallestStringWithSwaps(String s, int[][] pairs) {
        int len = s.length();
        up = new int[len];
        java.util.Arrays.fill(up, -1);
        for (int[] pair : pairs) join(pair[0], pair[1]);

        int[][] stock = new int[len][26];
        for (int i = 0; i < len; i++) stock[root(i)][s.charAt(i) - 'a']++;

        StringBuilder out = new StringBuilder();
        for (int i = 0; i < len; i++) {
            int[] mine = stock[root(i)];
            for (int letter = 0; letter < 25; letter++) {
                if (mine[letter] > 0) {
                    mine[letter]--;
                    out.append((char) ('a' + letter));
                    break;
                }
            }
        }
        return out.toString();
    }
}
