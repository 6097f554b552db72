package practice;

public class Ends {
    public static boolean match(int[] arr) { return List.of(arr[0]).contains(arr[arr.length - 1]); }
}
