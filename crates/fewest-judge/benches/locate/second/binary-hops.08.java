class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        if (s.charAt(s.length() - 1) == '1') {
            return false;
        }
        ArrayDeque<Integer> launchPads = new ArrayDeque<>();
        launchPads.addLast(0);
        for (int i = 1; i < s.length(); i++) {
            if (s.charAt(i) != '0') {
                continue;
            }
            if (!launchPads.isEmpty() && launchPads.peekFirst() < i - maxJump) {
                launchPads.pollFirst();
            }
            if (launchPads.isEmpty()) {
                return false;
            }
            if (launchPads.peekFirst() <= i - minJump) {
                launchPads.addLast(i);
            }
        }
        return launchPads.peekLast() == s.length() - 1;
    }
}
