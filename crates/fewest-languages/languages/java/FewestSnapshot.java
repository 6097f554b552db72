package fewest;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;

/** A variable's value as JSON. Methods are only called where they are the JDK's, never the solution's. */
final class FewestSnapshot {
    private static final String MORE = "\"…\"";

    private final int elements;
    private int room;

    FewestSnapshot(int elements, int values) {
        this.elements = elements;
        room = values;
    }

    String of(Object value, int levels) {
        room--;
        if (value == null || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Enum) {
            return quoted(((Enum<?>) value).name());
        }
        if (isJdk(value.getClass())) {
            if (value instanceof Number || value instanceof AtomicBoolean) {
                String text = value.toString();
                boolean isPlain = value instanceof Integer || value instanceof Long;
                return isPlain || text.matches("-?\\d{1,18}|true|false") ? text : text(text);
            }
            if (value instanceof CharSequence || value instanceof Character) {
                return text(value.toString());
            }
        }
        try {
            return levels == 0 ? MORE : container(value, levels - 1);
        } catch (ReflectiveOperationException | RuntimeException unreadable) {
            // A view of a list that has since changed, say.
            return named(value);
        }
    }

    private String container(Object value, int levels) throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        if (type.isArray()) {
            return sequence(new Elements(value), levels);
        }
        if (value instanceof Collection && inherits(type, "iterator")) {
            return sequence((Collection<?>) value, levels);
        }
        if (value instanceof Map && inherits(type, "entrySet")) {
            return mapping((Map<?, ?>) value, levels);
        }
        if (value instanceof Map.Entry && isJdk(type.getMethod("getKey").getDeclaringClass())) {
            Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
            return sequence(Arrays.asList(pair.getKey(), pair.getValue()), levels);
        }
        if (value instanceof Optional) {
            return of(((Optional<?>) value).orElse(null), levels);
        }
        if (value instanceof OptionalInt) {
            return ((OptionalInt) value).isPresent() ? String.valueOf(((OptionalInt) value).getAsInt()) : "null";
        }
        if (type == BitSet.class) {
            return of(((BitSet) value).stream().limit(elements + 1).toArray(), levels + 1);
        }
        return isJdk(type) || type.isSynthetic() ? named(value) : mapping(fields(value), levels);
    }

    private static boolean isJdk(Class<?> type) {
        return type.getClassLoader() != FewestSnapshot.class.getClassLoader();
    }

    /** Whether a whole class of the JDK's does the reading. An abstract one would call back. */
    private static boolean inherits(Class<?> type, String method) throws NoSuchMethodException {
        Class<?> base = type;
        while (!isJdk(base)) {
            base = base.getSuperclass();
        }
        return !Modifier.isAbstract(base.getModifiers()) && isJdk(type.getMethod(method).getDeclaringClass());
    }

    private static Map<String, Object> fields(Object value) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> type = value.getClass(); !isJdk(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.putIfAbsent(field.getName(), field.get(value));
                }
            }
        }
        return fields;
    }

    private String sequence(Iterable<?> items, int levels) {
        StringJoiner json = new StringJoiner(",", "[", "]");
        int count = 0;
        for (Object item : items) {
            if (count++ == elements || room <= 0) {
                return json.add(MORE).toString();
            }
            json.add(of(item, levels));
        }
        return json.toString();
    }

    private String mapping(Map<?, ?> map, int levels) {
        StringJoiner json = new StringJoiner(",", "{", "}");
        int count = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (count++ == elements || room <= 0) {
                return json.add(MORE + ":" + MORE).toString();
            }
            String key = of(entry.getKey(), levels);
            json.add((key.startsWith("\"") ? key : quoted(key)) + ":" + of(entry.getValue(), levels));
        }
        return json.toString();
    }

    private String text(String letters) {
        room -= Math.min(letters.length(), elements) / 8;
        return quoted(letters.length() > elements ? letters.substring(0, elements) + "…" : letters);
    }

    private static String named(Object value) {
        return quoted("<" + value.getClass().getName().replaceAll("\\$\\$Lambda.*", ".lambda").replaceAll(".*[.$]", "") + ">");
    }

    private static String quoted(String letters) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : letters.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                json.append(String.format("\\u%04x", (int) letter));
            } else {
                json.append(letter);
            }
        }
        return json.append('"').toString();
    }

    /** An array of any type, as a list. */
    private static final class Elements extends AbstractList<Object> {
        private final Object array;

        Elements(Object array) {
            this.array = array;
        }

        @Override
        public Object get(int at) {
            return Array.get(array, at);
        }

        @Override
        public int size() {
            return Array.getLength(array);
        }
    }
}
