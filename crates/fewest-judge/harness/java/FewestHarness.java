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
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Serves calls to the method in solution.java. src/session.rs has the protocol. */
public final class FewestHarness extends Thread {
    private static final String SOURCE = "solution.java";
    private static final long STACK_BYTES = 64L << 20;

    private final String entry;
    private final DataInputStream requests;
    private final OutputStream replies;

    private FewestHarness(String entry) throws IOException {
        super(null, null, "solution", STACK_BYTES);
        this.entry = entry;
        requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
        replies = new FileOutputStream("/dev/fd/4");
    }

    public static void main(String[] arguments) throws IOException {
        FewestHarness harness = new FewestHarness(System.getenv("FEWEST_ENTRY"));
        harness.reply("pid " + ProcessHandle.current().pid());
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                harness.crash("System.exit() was called", harness.getStackTrace());
            }
        });
        harness.start();
    }

    @Override
    public void run() {
        try {
            Method method = find();
            reply(method == null ? "missing" : "ready");
            while (method != null) {
                int[] header = readIntegers(2);
                call(method, header[0], readIntegers(header[1]));
            }
        } catch (IOException closed) {
            // The judge has gone.
        } catch (Throwable error) {
            report(error);
        }
        Runtime.getRuntime().halt(0);
    }

    /** The entry point: in Solution before other classes, without a length before with one. */
    private Method find() throws ClassNotFoundException {
        List<String> files = new ArrayList<>(Arrays.asList(new File(".").list()));
        files.sort(null);
        if (files.remove("Solution.class")) {
            files.add(0, "Solution.class");
        }
        for (String file : files) {
            if (!file.endsWith(".class")) {
                continue;
            }
            Class<?> owner = Class.forName(file.replace(".class", ""), false, getClass().getClassLoader());
            Method found = null;
            for (Method method : owner.getDeclaredMethods()) {
                if (isEntry(method) && (found == null || method.getParameterCount() == 1)) {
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
        return method.getName().equals(entry)
                && !Modifier.isAbstract(method.getModifiers())
                && (types.length == 1 || types.length == 2 && types[1] == int.class)
                && (types[0].isArray() || types[0].isAssignableFrom(ArrayList.class));
    }

    private void call(Method method, int side, int[] cells) {
        try {
            Object data = side == 0 ? cells : rows(side, cells);
            Object argument = convert(data, method.getGenericParameterTypes()[0]);
            Object[] arguments = method.getParameterCount() == 1
                    ? new Object[] {argument}
                    : new Object[] {argument, Array.getLength(data)};
            ThreadMXBean clock = ManagementFactory.getThreadMXBean();
            long start = clock.getCurrentThreadCpuTime();
            Object answer = method.invoke(receiver(method), arguments);
            long nanoseconds = clock.getCurrentThreadCpuTime() - start;
            reply("ok " + nanoseconds + " " + (answer instanceof String ? "\"" + answer + "\"" : answer));
        } catch (Throwable error) {
            report(error);
        }
    }

    private static Object receiver(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static int[][] rows(int side, int[] cells) {
        int[][] rows = new int[side][];
        for (int row = 0; row < side; row++) {
            rows[row] = Arrays.copyOfRange(cells, row * side, (row + 1) * side);
        }
        return rows;
    }

    /** An integer, or arrays of them, as the arrays or lists that the method asks for. */
    private static Object convert(Object data, Type type) {
        if (data instanceof Integer) {
            return type == Long.class ? (Object) ((Integer) data).longValue() : data;
        }
        if (type == data.getClass()) {
            return data;
        }
        int length = Array.getLength(data);
        Class<?> component = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        if (component != null) {
            Object array = Array.newInstance(component, length);
            for (int at = 0; at < length; at++) {
                Array.set(array, at, convert(Array.get(data, at), component));
            }
            return array;
        }
        Type element = type instanceof ParameterizedType
                ? ((ParameterizedType) type).getActualTypeArguments()[0]
                : Object.class;
        List<Object> list = new ArrayList<>(length);
        for (int at = 0; at < length; at++) {
            list.add(convert(Array.get(data, at), element));
        }
        return list;
    }

    private int[] readIntegers(int count) throws IOException {
        byte[] bytes = new byte[4 * count];
        requests.readFully(bytes);
        int[] integers = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer().get(integers);
        return integers;
    }

    private void report(Throwable error) {
        if (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            report(error.getCause());
        } else if (error instanceof OutOfMemoryError) {
            reply("memory");
        } else {
            crash(error.toString(), error.getStackTrace());
        }
    }

    private void crash(String summary, StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder("crash ");
        text.append(summary, 0, Math.min(summary.length(), 500));
        int shown = 0;
        for (StackTraceElement frame : frames) {
            if (SOURCE.equals(frame.getFileName()) && shown++ < 5) {
                text.append("\n    at ").append(frame);
            }
        }
        reply(text.toString());
    }

    private void reply(String text) {
        System.out.flush();
        String capped = text.substring(0, Math.min(text.length(), 4000)).replace("\0", "");
        try {
            replies.write((capped + "\0").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        }
    }
}
