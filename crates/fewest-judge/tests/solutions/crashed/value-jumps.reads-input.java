// expect: reads standard input
// expect: NoSuchElementException
class Solution {
    int minJumps(int[] arr) {
        return new Scanner(System.in).nextInt(); // <- here
    }
}
