package fewest;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The harness, with a {@link FewestTracer} attached. The tracer has this side write the events,
 * since reading a collection through the debug interface would cost a round trip for each element.
 */
public final class FewestTraced {
    /** Stands in an event's text for the next object. */
    static final String OBJECT = "\0";

    private static int[] limits;

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        limits = limits();
        // The tracer can only make an array of a class that this loader has met.
        Class.forName("[Ljava.lang.Object;", true, FewestTraced.class.getClassLoader());
        FewestHarness.main(arguments);
    }

    /** In the order of recording.rs. */
    static int[] limits() throws IOException {
        String[] words = Files.readString(Path.of("trace-limits.txt")).split(" ");
        int[] numbers = new int[words.length];
        for (int at = 0; at < words.length; at++) {
            numbers[at] = Integer.parseInt(words[at]);
        }
        return numbers;
    }

    /** Takes an event's text and then its objects, and returns the number of bytes sent. */
    static int send(Object... parts) throws IOException {
        String[] texts = ((String) parts[0]).split(OBJECT, -1);
        StringBuilder event = new StringBuilder("event trace ").append(texts[0]);
        for (int at = 1; at < texts.length; at++) {
            event.append(new FewestSnapshot(limits[3], limits[4]).of(parts[at], limits[5]));
            event.append(texts[at]);
        }
        byte[] bytes = event.append('\0').toString().getBytes(StandardCharsets.UTF_8);
        FewestHarness.replies.write(bytes);
        return bytes.length;
    }
}
