public class Mine {
    public int minJumps(int[] arr) {
        return 7;
    }

    public static void main(String[] arguments) {
        new Another().minJumps(new int[] {1});
    }
}
