class Solution {
    public int minJumps(int[] arr) {
        int last = arr.length - 1;
        int position = 0;
        int count = 0;
        while (position < last) {
            if (arr[position] == 0) {
                return -1;
            }
            if (position + arr[position] >= last) {
                return count + 1;
            }
            int bestIndex = position + 1;
            int bestScore = -1;
            for (int next = position + 1; next <= position + arr[position]; next++) {
                int score = arr[next];
                if (score >= bestScore) {
                    bestScore = score;
                    bestIndex = next;
                }
            }
            position = bestIndex;
            count++;
        }
        return count;
    }
}
