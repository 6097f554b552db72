class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        char[] stones = s.toCharArray();
        int lastIndex = stones.length - 1;

        int[] pending = new int[stones.length];
        int readPosition = 0;
        int writePosition = 0;
        pending[writePosition++] = lastIndex;
        int lowestScanned = lastIndex;

        while (readPosition < writePosition) {
            int landing = pending[readPosition++];
            if (landing == 0) {
                return true;
            }
            int nearest = Math.min(landing - minJump, lowestScanned - 1);
            int farthest = Math.max(landing - maxJump, 0);
            for (int takeOff = nearest; takeOff >= farthest; takeOff--) {
                if (stones[takeOff] == '0') {
                    pending[writePosition++] = takeOff;
                }
            }
            lowestScanned = Math.min(lowestScanned, farthest);
        }
        return false;
    }
}
