class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        boolean[] reached = new boolean[s.length()];
        reached[0] = true;
        int takeoffs = 0; // The reached indices from index - maxJump to index - minJump.
        for (int index = minJump; index < s.length(); index++) {
            if (reached[index - minJump]) {
                takeoffs++;
            }
            if (index > maxJump && reached[index - maxJump - 1]) {
                takeoffs--;
            }
            reached[index] = takeoffs > 0 && s.charAt(index) == '0';
        }
        return reached[s.length() - 1];
    }
}
