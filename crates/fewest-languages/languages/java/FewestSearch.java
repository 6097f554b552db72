package fewest;

/** What the edited solutions of a search for the faulty line call. See protocol.rs. */
public final class FewestSearch {
    /** The fuel, then the alternative that is chosen at each site. */
    public static final int[] fewestChoice = FewestHarness.CHOICE;

    static final Error OUT_OF_FUEL = new Error("out of fuel");

    static {
        fewestChoice[0] = Math.max(fewestChoice[0], 1 << 22);
    }

    private FewestSearch() {}

    public static void fewestTick() {
        if (--fewestChoice[0] < 0) {
            throw OUT_OF_FUEL;
        }
    }
}
