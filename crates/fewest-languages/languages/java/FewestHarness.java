package fewest;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Serves calls to the method in solution.java. protocol.rs has the protocol. */
public final class FewestHarness extends Thread {
    private static final String SOURCE = "solution.java";
    private static final long STACK_BYTES = 64L << 20;
    private static final String[] TYPES = System.getenv("FEWEST_TYPES").split(" ");

    /** Windows has no fine CPU clock. */
    private static final ThreadMXBean THREADS = File.separatorChar == '\\' ? null : ManagementFactory.getThreadMXBean();

    /** What the judge has chosen for a search for the faulty line, or for a trace. */
    static final int[] CHOICE = new int[4096];

    private static OutputStream replies;

    private final String entry;
    private final DataInputStream requests;

    private FewestHarness(String entry) throws IOException {
        super(null, null, "solution", STACK_BYTES);
        this.entry = entry;
        requests = new DataInputStream(new BufferedInputStream(new FileInputStream(System.getenv("FEWEST_REQUESTS"))));
        replies = new FileOutputStream(System.getenv("FEWEST_REPLIES"));
    }

    public static void main(String[] arguments) throws IOException {
        FewestHarness harness = new FewestHarness(System.getenv("FEWEST_ENTRY"));
        reply("pid " + ProcessHandle.current().pid());
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                harness.fail("crash", "System.exit() was called", harness.getStackTrace());
            }
        });
        harness.start();
    }

    @Override
    public void run() {
        try {
            nextRequest();
            Method method = find();
            if (method != null) {
                Class.forName(method.getDeclaringClass().getName());
            }
            reply(method == null ? "missing" : method.getParameterCount() > TYPES.length ? "ready spare" : "ready");
            while (method != null) {
                call(method, nextRequest());
            }
        } catch (IOException closed) {
            // The judge has gone.
        } catch (Throwable error) {
            report(error);
        }
        Runtime.getRuntime().halt(0);
    }

    /** The entry point: the file's own before a neighbour's, in Solution before other classes, without a length before with one. */
    private Method find() throws ClassNotFoundException, IOException {
        List<String> files = new ArrayList<>(Arrays.asList(new File(".").list()));
        files.sort(null);
        for (String file : new ArrayList<>(files)) {
            if (file.equals("Solution.class") || file.endsWith("$Solution.class")) {
                files.remove(file);
                files.add(0, file);
            }
        }
        List<String> neighbours = new ArrayList<>();
        for (String file : new ArrayList<>(files)) {
            if (!file.endsWith(".class")) {
                files.remove(file);
            } else if (!Files.readString(Path.of(file), StandardCharsets.ISO_8859_1).contains(SOURCE)) {
                // A class holds the name of the file that it came from.
                files.remove(file);
                neighbours.add(file);
            }
        }
        files.addAll(neighbours);
        for (String file : files) {
            Class<?> owner = Class.forName(file.replace(".class", ""), false, getClass().getClassLoader());
            Method found = null;
            for (Method method : owner.getDeclaredMethods()) {
                if (isEntry(method) && (found == null || method.getParameterCount() == TYPES.length)) {
                    found = method;
                }
            }
            if (found != null) {
                found.setAccessible(true);
                return found;
            }
        }
        return null;
    }

    private boolean isEntry(Method method) {
        Class<?>[] types = method.getParameterTypes();
        boolean takesLength = TYPES.length == 1 && hasLength(TYPES[0]) && types.length == 2 && types[1] == int.class;
        boolean fits = method.getName().equals(entry)
                && !Modifier.isAbstract(method.getModifiers())
                && (types.length == TYPES.length || takesLength);
        for (int at = 0; fits && at < TYPES.length; at++) {
            fits = holds(types[at], TYPES[at]);
        }
        return fits;
    }

    private static boolean hasLength(String kind) {
        return kind.equals("string") || kind.endsWith("[]");
    }

    private static boolean holds(Class<?> type, String kind) {
        switch (kind) {
            case "int":
                return type == int.class || type == long.class || type == Integer.class || type == Long.class;
            case "long":
                return type == long.class || type == Long.class;
            case "char":
                return type == char.class || type == Character.class;
            case "bool":
                return type == boolean.class || type == Boolean.class;
            case "string":
                return type.isAssignableFrom(String.class) || type == char[].class;
            default:
                return type.isArray()
                        ? holds(type.getComponentType(), kind.substring(0, kind.length() - 2))
                        : type.isAssignableFrom(ArrayList.class);
        }
    }

    private static long clock() {
        return THREADS == null ? System.nanoTime() : THREADS.getCurrentThreadCpuTime();
    }

    private void call(Method method, IntBuffer words) {
        try {
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            for (int at = 0; at < types.length; at++) {
                arguments[at] = decode(at < TYPES.length ? TYPES[at] : "int", types[at], words);
            }
            long start = clock();
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object answer = method.invoke(isStatic ? null : instance(method.getDeclaringClass()), arguments);
            long nanoseconds = clock() - start;
            StringBuilder text = new StringBuilder("ok ").append(nanoseconds).append(' ');
            describe(answer, text);
            reply(text.toString());
        } catch (Throwable error) {
            report(error);
        }
    }

    /** An inner class needs an instance of the class round it. */
    private static Object instance(Class<?> owner) throws ReflectiveOperationException {
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        Constructor<?> constructor =
                isInner ? owner.getDeclaredConstructor(owner.getDeclaringClass()) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(owner.getDeclaringClass())) : constructor.newInstance();
    }

    /** The next value of a request, as the arrays or lists that the method asks for. */
    private static Object decode(String kind, Type type, IntBuffer words) {
        int first = words.get();
        if (kind.equals("int")) {
            return type == Long.class ? (Object) (long) first : (Object) first;
        }
        if (kind.equals("long")) {
            return ((long) words.get() << 32) + Integer.toUnsignedLong(first);
        }
        if (kind.equals("char")) {
            return (char) first;
        }
        if (kind.equals("bool")) {
            return first != 0;
        }
        if (kind.equals("string")) {
            char[] letters = new char[first];
            for (int at = 0; at < first; at++) {
                letters[at] = (char) words.get();
            }
            return type == char[].class ? letters : new String(letters);
        }
        if (type == int[].class) {
            int[] integers = new int[first];
            words.get(integers);
            return integers;
        }
        String itemKind = kind.substring(0, kind.length() - 2);
        Class<?> component = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        if (component != null) {
            Object array = Array.newInstance(component, first);
            for (int at = 0; at < first; at++) {
                Array.set(array, at, decode(itemKind, component, words));
            }
            return array;
        }
        Type element = type instanceof ParameterizedType
                ? ((ParameterizedType) type).getActualTypeArguments()[0]
                : Object.class;
        List<Object> list = new ArrayList<>(first);
        for (int at = 0; at < first; at++) {
            list.add(decode(itemKind, element, words));
        }
        return list;
    }

    private static void describe(Object answer, StringBuilder json) {
        if (answer instanceof Collection) {
            describe(((Collection<?>) answer).toArray(), json);
        } else if (answer instanceof CharSequence || answer instanceof Character) {
            json.append('"');
            for (char letter : answer.toString().toCharArray()) {
                boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
                json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
            }
            json.append('"');
        } else if (answer != null && answer.getClass().isArray()) {
            json.append('[');
            for (int at = 0; at < Array.getLength(answer); at++) {
                describe(Array.get(answer, at), json.append(at == 0 ? "" : ","));
            }
            json.append(']');
        } else {
            json.append(answer);
        }
    }

    private IntBuffer nextRequest() throws IOException {
        IntBuffer header = readWords(2);
        IntBuffer words = readWords(header.get(1));
        if ((header.get(0) & 2) == 0) {
            return words;
        }
        if ((header.get(0) & 4) != 0) {
            reply("fuel ".concat(Integer.toString(CHOICE[0])));
        }
        words.get(CHOICE, 0, words.remaining());
        return nextRequest();
    }

    private IntBuffer readWords(int count) throws IOException {
        byte[] bytes = new byte[4 * count];
        requests.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer();
    }

    private void report(Throwable error) {
        if (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            report(error.getCause());
        } else if (error instanceof OutOfMemoryError) {
            reply("memory");
        } else if (error == FewestSearch.OUT_OF_FUEL) {
            reply("starved");
        } else {
            fail(error instanceof StackOverflowError ? "overflowed" : "raised", error.toString(), error.getStackTrace());
        }
    }

    private void fail(String how, String summary, StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder(how).append(' ');
        text.append(summary, 0, Math.min(summary.length(), 500));
        int shown = 0;
        for (StackTraceElement frame : frames) {
            if (SOURCE.equals(frame.getFileName()) && shown++ < 5) {
                text.append("\n    at ").append(frame);
            }
        }
        reply(text.toString());
    }

    static void reply(String text) {
        System.out.flush();
        try {
            replies.write(text.replace("\0", "").concat("\0").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        }
    }
}
