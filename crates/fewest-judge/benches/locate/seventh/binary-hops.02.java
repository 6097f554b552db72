import java.util.TreeSet;

class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int goal = s.length() - 1;
        TreeSet<Integer> winners = new TreeSet<>();
        winners.add(goal);

        for (int stone = goal - 1; stone >= 0; stone--) {
            if (s.charAt(stone) == '1') {
                continue;
            }
            Integer nearest = winners.ceiling(stone + minJump);
            if (nearest != null && nearest - stone <= maxJump) {
                winners.add(stone);
            }
        }
        return winners.contains(0);
    }
}
