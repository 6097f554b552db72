class Process { }
class Stream { }
class Queue { }

static class Jumps {
    public static long minJumps(List<long> arr, int n) => n == 1 ? 0 : arr[0] == arr[n - 1] ? 1 : -1;
}
