package fewest;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassType;
import com.sun.jdi.DoubleValue;
import com.sun.jdi.Field;
import com.sun.jdi.FloatValue;
import com.sun.jdi.InterfaceType;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The variables that a paused frame can see. */
final class FewestScope {
    private static final Pattern FUNCTION = Pattern.compile(
            "java\\.util\\.function\\..*|java\\.util\\.Comparator|java\\.lang\\.(Runnable|Class)|.*\\$\\$Lambda.*");

    /** Each is JSON, with {@link FewestTraced#OBJECT} for a value that is in {@link #objects}. */
    final List<String> variables = new ArrayList<>();

    final List<Value> objects = new ArrayList<>();

    FewestScope(StackFrame frame, List<ReferenceType> classes) {
        try {
            List<LocalVariable> locals = new ArrayList<>(frame.visibleVariables());
            locals.sort(null);
            Map<LocalVariable, Value> values = frame.getValues(locals);
            locals.forEach(local -> add(local.name(), values.get(local)));
        } catch (AbsentInformationException none) {
            // A method with no variables has no table of them.
        }
        if (!frame.location().method().isStatic()) {
            addFields(frame.thisObject(), classes);
        }
        for (ReferenceType type : classes) {
            List<Field> fields = new ArrayList<>(type.fields());
            fields.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant());
            if (!fields.isEmpty() && type.isInitialized()) {
                Map<Field, Value> values = type.getValues(fields);
                fields.forEach(field -> add(field.name(), values.get(field)));
            }
        }
    }

    /** An inner class keeps the variables that it uses, and its outer object, in fields of its own. */
    private void addFields(ObjectReference self, List<ReferenceType> classes) {
        List<Field> fields = new ArrayList<>(self.referenceType().allFields());
        fields.removeIf(field -> field.isStatic() || !classes.contains(field.declaringType()));
        Map<Field, Value> values = fields.isEmpty() ? Map.of() : self.getValues(fields);
        List<Value> outer = new ArrayList<>();
        for (Field field : fields) {
            if (!field.isSynthetic()) {
                add("this." + field.name(), values.get(field));
            } else if (field.name().startsWith("val$")) {
                add(field.name().substring("val$".length()), values.get(field));
            } else if (field.name().startsWith("this$") && values.get(field) != null) {
                outer.add(values.get(field));
            }
        }
        outer.forEach(object -> addFields((ObjectReference) object, classes));
    }

    private void add(String name, Value value) {
        String json = String.valueOf(value instanceof ObjectReference ? FewestTraced.OBJECT : value);
        if (value instanceof ObjectReference) {
            if (isFunction(((ObjectReference) value).referenceType())) {
                return;
            }
            objects.add(value);
        } else if (value instanceof CharValue || value instanceof DoubleValue || value instanceof FloatValue) {
            json = FewestSnapshot.quoted(json);
        }
        variables.add("[" + FewestSnapshot.quoted(name) + "," + json + "]");
    }

    private static boolean isFunction(ReferenceType type) {
        if (FUNCTION.matcher(type.name()).matches()) {
            return true;
        }
        List<InterfaceType> interfaces = type instanceof ClassType ? ((ClassType) type).interfaces() : List.of();
        return interfaces.stream().anyMatch(it -> FUNCTION.matcher(it.name()).matches());
    }
}
