import java.util.*;

class Solution {
    public int minJumps(int[] arr) {
        LinkedList<Integer> values = new LinkedList<>();
        for (int value : arr) {
            values.add(value);
        }
        if (values.size() == 1) {
            return 0;
        }
        Integer origin = values.getFirst();
        Integer destination = values.getLast();
        if (origin == destination) {
            return 1;
        }
        return -1;
    }
}
