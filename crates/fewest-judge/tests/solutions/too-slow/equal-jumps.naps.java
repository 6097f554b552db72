// expect: asleep or waiting
class Solution {
    int minJumps(int[] arr) throws InterruptedException {
        Thread.sleep(50);
        return arr.length == 1 ? 0 : arr[0] == arr[arr.length - 1] ? 1 : -1;
    }
}
