package fewest;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** What the edited solutions of a search for the faulty line call. See protocol.rs. */
public final class FewestSearch {
    /** The fuel, then the alternative that is chosen at each site. */
    public static final int[] fewestChoice = FewestHarness.CHOICE;

    static final Error OUT_OF_FUEL = new Error("out of fuel");

    private static final int SHOWN_ITEMS = 16;

    static {
        fewestChoice[0] = Math.max(fewestChoice[0], 1 << 22);
    }

    private FewestSearch() {}

    public static void fewestTick() {
        if (--fewestChoice[0] < 0) {
            throw OUT_OF_FUEL;
        }
    }

    public static <T> T fewestSee(int site, T value) {
        boolean isArray = value != null && value.getClass().isArray();
        int length = isArray ? Array.getLength(value)
            : value instanceof List ? ((List<?>) value).size()
            : value instanceof String ? ((String) value).length()
            : 0;
        String text = "?";
        if (value instanceof Number || value instanceof Boolean) {
            text = value.toString();
        } else if (length <= SHOWN_ITEMS && (value instanceof String || value instanceof Character)) {
            text = "\"" + value + "\"";
        } else if (length <= SHOWN_ITEMS && (isArray || value instanceof List)) {
            text = Arrays.deepToString(new Object[] {value});
            text = text.substring(1, Math.min(text.length() - 1, 102));
        }
        FewestHarness.reply("event trace " + site + " " + length + " " + text);
        return value;
    }

    // Without these a number would come back boxed, and be compared by identity.
    public static int fewestSee(int site, int value) {
        return fewestSee(site, Integer.valueOf(value));
    }

    public static long fewestSee(int site, long value) {
        return fewestSee(site, Long.valueOf(value));
    }

    public static char fewestSee(int site, char value) {
        return fewestSee(site, Character.valueOf(value));
    }

    public static boolean fewestSee(int site, boolean value) {
        return fewestSee(site, Boolean.valueOf(value));
    }

    public static double fewestSee(int site, double value) {
        return fewestSee(site, Double.valueOf(value));
    }
}
