package fewest;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.ClassType;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Stops {@link FewestTraced} at each of the solution's lines. recording.rs has the events. */
public final class FewestTracer {
    private static final String SOURCE = "solution.java";
    private static final String CONNECT_MILLISECONDS = "15000";
    private static final Pattern ONLY_BRACKETS = Pattern.compile("[\\s{}();]*(else[\\s{]*)?(//.*)?");
    private static final Pattern DECLARES_TYPE = Pattern.compile("\\b(class|record|enum)\\s+\\w|\\bnew\\b.*\\{");

    private final int[] limits = FewestTraced.limits();
    private final String[] lines = Files.readString(Path.of(SOURCE)).split("\n", -1);
    private final List<ReferenceType> classes = new ArrayList<>();
    private final List<BreakpointRequest> breakpoints = new ArrayList<>();
    private final List<Integer> sample = new ArrayList<>();
    /** The method of each call under way, outermost first. */
    private final List<Method> calls = new ArrayList<>();

    private final VirtualMachine machine;
    private ClassType traced;
    private BreakpointRequest callStarts;
    private boolean isCalled;
    private boolean isCapped;
    private int steps;
    private long bytes;
    private long deadline;

    private FewestTracer(VirtualMachine machine) throws Exception {
        this.machine = machine;
    }

    public static void main(String[] arguments) throws Exception {
        VirtualMachine machine = accept();
        try {
            new FewestTracer(machine).run();
        } catch (VMDisconnectedException ended) {
            return;
        } catch (Exception fault) {
            // Left to itself the call would return, and its trace would look whole.
            fault.printStackTrace();
            machine.exit(1);
        }
    }

    /** Prints a port, and waits for the solution's machine to connect to it. */
    private static VirtualMachine accept() throws Exception {
        for (ListeningConnector connector : Bootstrap.virtualMachineManager().listeningConnectors()) {
            if (connector.name().equals("com.sun.jdi.SocketListen")) {
                Map<String, Connector.Argument> settings = connector.defaultArguments();
                settings.get("localAddress").setValue("127.0.0.1");
                settings.get("timeout").setValue(CONNECT_MILLISECONDS);
                String address = connector.startListening(settings);
                System.out.println("listening on " + address.substring(address.lastIndexOf(':') + 1));
                VirtualMachine machine = connector.accept(settings);
                connector.stopListening(settings);
                return machine;
            }
        }
        throw new IllegalStateException("this JDK has no socket connector");
    }

    private void run() throws Exception {
        ClassPrepareRequest loads = machine.eventRequestManager().createClassPrepareRequest();
        for (String library : List.of("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*", "fewest.FewestSnapshot*")) {
            loads.addClassExclusionFilter(library);
        }
        loads.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            boolean wasCapped = isCapped;
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) {
                    prepare(((ClassPrepareEvent) event).referenceType());
                } else if (event instanceof BreakpointEvent) {
                    pause((BreakpointEvent) event);
                }
            }
            events.resume();
            if (isCapped && !wasCapped) {
                Thread.sleep(limits[6]);
                breakpoints.forEach(EventRequest::enable);
            }
        }
    }

    private void prepare(ReferenceType type) throws AbsentInformationException {
        if (type.name().equals("fewest.FewestTraced")) {
            traced = (ClassType) type;
        } else if (type.name().equals("fewest.FewestHarness")) {
            callStarts = breakAt(type.methodsByName("call").get(0).location());
            callStarts.enable();
        } else if (isOwn(type)) {
            classes.add(type);
            for (Location location : type.allLineLocations()) {
                if (isStep(location)) {
                    BreakpointRequest breakpoint = breakAt(location);
                    breakpoint.setEnabled(isCalled);
                    breakpoints.add(breakpoint);
                }
            }
        }
    }

    private BreakpointRequest breakAt(Location location) {
        return machine.eventRequestManager().createBreakpointRequest(location);
    }

    static boolean isOwn(ReferenceType type) {
        try {
            return type.sourceName().equals(SOURCE);
        } catch (AbsentInformationException generated) {
            return false;
        }
    }

    /** The compiler puts the methods that it writes itself on the line that declares their class. */
    private boolean isStep(Location location) {
        Method method = location.method();
        String text = lines[location.lineNumber() - 1];
        ReferenceType owner = method.declaringType();
        String parent = owner instanceof ClassType ? ((ClassType) owner).superclass().name() : "";
        boolean isRecordOrEnum = parent.equals("java.lang.Record") || parent.equals("java.lang.Enum");
        boolean isImplied = (method.name().startsWith("<") || isRecordOrEnum)
                && DECLARES_TYPE.matcher(text).find()
                && !text.contains("=");
        boolean isGenerated = owner.name().matches(".*\\$\\d+") && method.name().startsWith("<")
                || method.isSynthetic() && !method.name().startsWith("lambda$");
        return !isImplied && !isGenerated && !ONLY_BRACKETS.matcher(text).matches();
    }

    private void pause(BreakpointEvent event) throws Exception {
        ThreadReference thread = event.thread();
        if (event.request() == callStarts) {
            isCalled = true;
            deadline = System.currentTimeMillis() + limits[2];
            breakpoints.forEach(EventRequest::enable);
        } else if (isCapped) {
            sample.add(event.location().lineNumber());
            if (sample.size() == limits[7]) {
                send(thread, "{\"circling\":" + sample + "}", List.of());
            }
        } else if (steps == limits[0] || bytes > limits[1] || System.currentTimeMillis() > deadline) {
            isCapped = true;
            breakpoints.forEach(EventRequest::disable);
            send(thread, "\"capped\"", List.of());
        } else {
            step(thread, event.location());
        }
    }

    private void step(ThreadReference thread, Location location) throws Exception {
        List<StackFrame> frames = thread.frames();
        int depth = -1;
        for (StackFrame frame : frames) {
            Method method = frame.location().method();
            depth += classes.contains(method.declaringType()) && !method.isBridge() ? 1 : 0;
        }
        Method method = location.method();
        String name = method.name().startsWith("lambda$") ? "<lambda>" : method.name();
        if (name.startsWith("<") && !name.equals("<lambda>")) {
            name = method.declaringType().name().replaceAll(".*\\$", "");
        }
        FewestScope scope = new FewestScope(frames.get(0), classes);
        String step = location.lineNumber() + ",\"" + name + "\"," + depth + "," + startsCall(location, depth) + "," + scope.variables;
        steps++;
        bytes += send(thread, "{\"step\":[" + step + "]}", scope.objects);
    }

    private boolean startsCall(Location location, int depth) {
        boolean isUnderWay = depth < calls.size() && location.method().equals(calls.get(depth));
        calls.subList(Math.min(depth, calls.size()), calls.size()).clear();
        calls.addAll(Collections.nCopies(depth + 1 - calls.size(), location.method()));
        // A method's first instruction runs again only if a loop starts there.
        boolean isLoop = lines[location.lineNumber() - 1].strip().startsWith("while");
        return !isUnderWay || location.codeIndex() == 0 && !isLoop;
    }

    private int send(ThreadReference thread, String text, List<Value> objects) throws Exception {
        List<Value> parts = new ArrayList<>(objects);
        parts.add(0, machine.mirrorOf(text));
        Method send = traced.methodsByName("send").get(0);
        return ((IntegerValue) traced.invokeMethod(thread, send, parts, ClassType.INVOKE_SINGLE_THREADED)).value();
    }
}
