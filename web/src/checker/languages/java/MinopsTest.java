/* A test program from minops, with your solution inside. Do not submit it. */ __SOURCE__

// The judge calls this for each example. The tests run for the first of them.
class Solution {
    static final double SECONDS_ON_JUDGE = __SECONDS__;
    static boolean hasRun;

    public int solution(int x, int y, int n) {
        if (!hasRun && !(x == 10 && y == 40 && n == 30) && !(x == 2 && y == 5 && n == 4)) {
            hasRun = true;
            new MinopsRun(SECONDS_ON_JUDGE).report();
        }
        return -2;
    }
}

// Every name is written in full, since your code may have a class of the same name.
class MinopsRun {
    // Five numbers for each call: x, y, n, the right answer and one of these modes.
    static final int[] CALLS = {__CALLS__};
    static final int ALONE = 0, PROBE = 1, AFTER_PREVIOUS = 2;
    // The numbers of the calls that did not pass, by "verdict:detail:line".
    final java.util.Map<java.lang.String, java.lang.String> failures = new java.util.LinkedHashMap<>();
    final java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();
    final java.io.PrintStream screen = java.lang.System.out;
    final long deadline, limit;
    // No sound solution holds this much. With more, a collection can stop every thread for longer than the judge waits.
    static final long MOST_MEMORY = 256L << 20;
    // Given up when a call fills the heap, so that there is room for the report.
    static volatile byte[] reserve = new byte[16 << 20];

    static void alone() { java.lang.System.exit(new MinopsRun(120).report() ? 0 : 1); }
    static long now() { return java.lang.System.nanoTime(); }

    static long heapInUse() {
        return java.lang.management.ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    static long collections() {
        long count = 0;
        for (var collector : java.lang.management.ManagementFactory.getGarbageCollectorMXBeans())
            count += collector.getCollectionCount();
        return count;
    }

    MinopsRun(double seconds) {
        // The judge's time began when Java started.
        long spent = java.lang.management.ManagementFactory.getRuntimeMXBean().getUptime();
        deadline = now() + (long) (seconds * 1e9 - spent * 1e6);
        // A call's limit is in processor time, and grows with what a sound solution needs here.
        long started = clock.getCurrentThreadCpuTime();
        int[] counts = new int[1000001], queue = new int[1000001];
        queue[0] = 1;
        for (int head = 0, tail = 1; head < tail; head++)
            for (int next : new int[] {queue[head] + 1, queue[head] * 2, queue[head] * 3})
                if (next <= 1000000 && counts[next] == 0) counts[queue[tail++] = next] = counts[queue[head]] + 1;
        limit = java.lang.Math.max(3000000000L, 15 * (clock.getCurrentThreadCpuTime() - started));
    }

    void say(java.lang.String text) {
        byte[] bytes = text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
        if (java.lang.System.getProperty("os.name").startsWith("Windows")) screen.print(text);
        else screen.write(bytes, 0, bytes.length);
        screen.flush();
    }

    /** A new class loader gives new static fields. */
    static class Fresh extends java.lang.ClassLoader {
        static final java.util.Map<java.lang.String, byte[]> BYTES = new java.util.HashMap<>();

        Fresh() { super(MinopsRun.class.getClassLoader()); }

        protected java.lang.Class<?> loadClass(java.lang.String name, boolean resolve)
                throws java.lang.ClassNotFoundException {
            if (name.contains(".")) return super.loadClass(name, resolve);
            if (findLoadedClass(name) != null) return findLoadedClass(name);
            if (!BYTES.containsKey(name)) {
                try (var file = getParent().getResourceAsStream(name + ".class")) {
                    BYTES.put(name, file.readAllBytes());
                } catch (java.io.IOException | java.lang.NullPointerException unreadable) {
                    return super.loadClass(name, resolve);
                }
            }
            return defineClass(name, BYTES.get(name), 0, BYTES.get(name).length);
        }
    }

    static java.lang.reflect.Method solutionIn(java.lang.Class<?> owner) {
        for (var method : owner.getDeclaredMethods())
            if (method.getName().equals("solution") && method.getParameterCount() == 3) return method;
        for (var inner : owner.getDeclaredClasses()) if (solutionIn(inner) != null) return solutionIn(inner);
        return null;
    }

    static java.lang.Object instanceOf(java.lang.Class<?> type) throws java.lang.Exception {
        boolean inner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        var constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
    }

    static java.lang.String callHere(int at) {
        try {
            Fresh loader = new Fresh();
            java.lang.reflect.Method method = null;
            for (var name : "__CLASSES__".split(",")) if (method == null) method = solutionIn(loader.loadClass(name));
            if (method == null) return "invalid:solution:";
            method.setAccessible(true);
            boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
            java.lang.Object got = null;
            for (int i = CALLS[at + 4] == AFTER_PREVIOUS ? at - 5 : at; i <= at; i += 5) {
                var owner = isStatic ? null : instanceOf(method.getDeclaringClass());
                got = method.invoke(owner, CALLS[i], CALLS[i + 1], CALLS[i + 2]);
            }
            var text = got instanceof java.lang.String ? "'" + got + "'" : ("" + got).replaceAll("\\.0$", "");
            return text.equals("" + CALLS[at + 3]) ? "pass::" : "wrong:" + text.replaceAll("[^\\w+.,'-]", "_") + ":";
        } catch (java.lang.Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            if (thrown instanceof java.lang.OutOfMemoryError) reserve = null;
            var lines = new java.util.ArrayList<java.lang.Integer>();
            for (var frame : thrown.getStackTrace())
                if (!frame.getClassName().matches(".*\\..*|MinopsRun.*") && frame.getLineNumber() > 0)
                    lines.add(frame.getLineNumber());
            // The stack may run out anywhere, but the line that recurses fills it.
            int blamed = thrown instanceof java.lang.StackOverflowError ? lines.size() / 2 : 0;
            return "crash:" + thrown.getClass().getSimpleName() + ":" + (lines.isEmpty() ? "" : lines.get(blamed));
        }
    }

    /** A call that runs on could fill the heap before the report is out. Java 20 and later cannot stop it. */
    static java.lang.String abandon(java.lang.Thread thread, java.lang.String result) {
        reserve = null;
        try {
            java.lang.Thread.class.getMethod("stop").invoke(thread);
        } catch (java.lang.ReflectiveOperationException unsupported) {
            // It is a daemon, so it ends with the program.
        }
        return result;
    }

    @java.lang.SuppressWarnings("deprecation") // getId has a new name since Java 19.
    java.lang.String call(int at) {
        java.lang.String[] result = {"undecided::"};
        var thread = new java.lang.Thread(() -> result[0] = callHere(at));
        thread.setDaemon(true);
        if (now() > deadline) return result[0];
        // A small input needs less, which leaves a busy judge the time to tell.
        long allowed = CALLS[at + 1] > 1000 ? limit : limit / 2;
        long before = heapInUse(), collected = collections();
        thread.start();
        while (thread.isAlive()) {
            try {
                boolean slow = clock.getThreadCpuTime(thread.getId()) > allowed;
                if (slow || now() > deadline) return abandon(thread, slow ? "slow::" : "undecided::");
                // Just after a collection, what is in use is mostly held.
                boolean isFresh = collected != (collected = collections());
                if (isFresh && heapInUse() - before > MOST_MEMORY) return abandon(thread, "crash:Over256MBOfMemory:");
                thread.join(20);
            } catch (java.lang.InterruptedException | java.lang.OutOfMemoryError ignored) {
                // The call will report it.
            }
        }
        return result[0];
    }

    /** Returns how many probes were answered. */
    int makeCalls() {
        int probes = 0, shown = 0, skipped = -1;
        long probing = 0;
        for (int at = 0; at < CALLS.length; at += 5) {
            int mode = CALLS[at + 4];
            if (mode == skipped || mode != PROBE && !failures.isEmpty()) continue;
            // Printed first, so that it stays on the screen whatever the call does.
            var input = CALLS[at] + "," + CALLS[at + 1] + "," + CALLS[at + 2];
            if (mode == ALONE) say("(" + input + (++shown % 6 == 0 ? ")\n" : ") "));
            long started = now();
            var result = call(at);
            boolean answered = result.matches("(pass|wrong|crash).*");
            if (!answered && mode == AFTER_PREVIOUS) skipped = mode;
            else if (!result.equals("pass::")) failures.merge(result, "" + at / 5, (old, added) -> old + "," + added);
            if (!answered && mode != AFTER_PREVIOUS) break;
            if (result.contains("Memory")) break;
            if (mode != PROBE) continue;
            probes++;
            if ((probing += now() - started) > __PROBING__ * 1e6 || failures.size() > __RESULTS__) skipped = mode;
        }
        return probes;
    }

    boolean report() {
        say("minops __ID__: __START__\n");
        java.lang.System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        int probes = makeCalls();
        java.lang.System.setOut(screen);
        if (failures.isEmpty()) say("\n\n__PASS__");
        failures.entrySet().stream().limit(1).forEach(first -> {
            var parts = first.getKey().split(":", -1);
            int at = 5 * java.lang.Integer.parseInt(first.getValue().split(",")[0]);
            say("\n\n" + java.util.Map.of("wrong", "__WRONG__", "crash", "__CRASH__", "slow", "__SLOW__",
                "undecided", "__UNDECIDED__", "invalid", "__INVALID__").get(parts[0]));
            if (!parts[0].equals("invalid"))
                say(": x = " + CALLS[at] + ", y = " + CALLS[at + 1] + ", n = " + CALLS[at + 2]);
            say(parts[0].equals("wrong") ? "\n__EXPECTED__ " + CALLS[at + 3] + ", __GOT__ " : "\n");
            say(parts[1] + (parts[2].isEmpty() ? "" : " (__LINE__ " + parts[2] + ")"));
            if (CALLS[at + 4] == AFTER_PREVIOUS) say("\n__STATE__");
        });
        say("\n__PASTE__\nminops/2/__ID__/" + probes + "/");
        failures.forEach((result, calls) -> say(result + "=" + calls + "/"));
        say("end\n__RESTORE__\n");
        return failures.isEmpty();
    }
}
