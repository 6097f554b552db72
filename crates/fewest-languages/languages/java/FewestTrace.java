package fewest;

/** What the steps of a traced solution call. recording.rs has the events. */
public final class FewestTrace {
    private static final int[] PLAN = FewestHarness.CHOICE;
    private static final int COUNT = 0, NEXT = 1, ELEMENTS = 2, VALUES = 3, NESTING = 4;

    private static final StringBuilder TEXT = new StringBuilder();
    private static int depth;
    private static boolean isFresh;

    private FewestTrace() {}

    public static int fewestEnter() {
        isFresh = true;
        return depth++;
    }

    public static void fewestLeave(int call) {
        isFresh = false;
        depth = call;
    }

    public static boolean fewestAt(int call, int site) {
        boolean isFirst = isFresh;
        isFresh = false;
        if (PLAN[NEXT] == 0 || PLAN[COUNT]++ != PLAN[PLAN[NEXT]]) {
            return false;
        }
        TEXT.setLength(0);
        TEXT.append("event trace [").append(PLAN[PLAN[NEXT]++]).append(',').append(site);
        TEXT.append(',').append(call).append(',').append(isFirst);
        return true;
    }

    public static void fewestShow(Object value) {
        boolean isFunction = value != null && value.getClass().isSynthetic();
        FewestSnapshot snapshot = new FewestSnapshot(PLAN[ELEMENTS], PLAN[VALUES]);
        TEXT.append(',').append(isFunction ? "\"\\u0000\"" : snapshot.of(value, PLAN[NESTING]));
    }

    public static void fewestSend() {
        FewestHarness.reply(TEXT.append(']').toString());
    }
}
