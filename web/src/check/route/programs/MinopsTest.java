__SOURCE__

// The judge calls this for each example. The tests run for the first of them.
class Solution {
    static boolean hasRun;

    public int solution(int x, int y, int n) {
        if (!hasRun && !(x == 10 && y == 40 && n == 30) && !(x == 2 && y == 5 && n == 4)) {
            hasRun = true;
            new MinopsRun(8.2).report();
        }
        return -2;
    }
}

// Every name is written in full, since your code may have a class of the same name.
class MinopsRun {
    static final java.lang.String[] CLASSES = {__CLASSES__};
    static final java.lang.String[] WORDS = {__WORDS__}; // name, text, name, text, ...
    // x, y, n, expected, x, y, n, expected, ...
    static final int[][] SMALL = rows(__SMALL__), PROBES = rows(__PROBES__), LARGE = rows(__LARGE__);

    static class Result {
        java.lang.String verdict, detail = "";
        int line;
        int[] row, earlier;

        boolean is(java.lang.String name) { return verdict.equals(name); }
        boolean answered() { return is("wrong") || is("crash"); }
    }

    final java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();
    final java.io.PrintStream screen = java.lang.System.out;
    final long deadline, limit;
    long[] tally;
    int shown;

    MinopsRun(double seconds) {
        deadline = java.lang.System.nanoTime() + (long) (seconds * 1e9);
        // A call's limit is in processor time, and grows with what a sound solution needs here.
        long started = clock.getCurrentThreadCpuTime();
        int[] counts = new int[1000001], queue = new int[1000001];
        queue[0] = 1;
        for (int head = 0, tail = 1; head < tail; head++)
            for (int next : new int[] {queue[head] + 1, queue[head] * 2, queue[head] * 3})
                if (next <= 1000000 && counts[next] == 0) counts[queue[tail++] = next] = counts[queue[head]] + 1;
        limit = java.lang.Math.max(3000000000L, 15 * (clock.getCurrentThreadCpuTime() - started));
    }

    static int[][] rows(int... numbers) {
        int[][] rows = new int[numbers.length / 4][];
        for (int i = 0; i < rows.length; i++) rows[i] = java.util.Arrays.copyOfRange(numbers, 4 * i, 4 * i + 4);
        return rows;
    }

    static java.lang.String word(java.lang.String name) { return WORDS[java.util.Arrays.asList(WORDS).indexOf(name) + 1]; }
    static java.lang.String input(int[] row) { return row == null ? "" : row[0] + "," + row[1] + "," + row[2]; }

    void say(java.lang.String text) {
        boolean windows = java.lang.System.getProperty("os.name").startsWith("Windows");
        byte[] bytes = text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
        if (windows) screen.print(text);
        else screen.write(bytes, 0, bytes.length);
        screen.flush();
    }

    /** A new class loader gives new static fields. */
    static class Fresh extends java.lang.ClassLoader {
        static final java.util.Map<java.lang.String, byte[]> BYTES = new java.util.HashMap<>();

        Fresh() { super(MinopsRun.class.getClassLoader()); }

        @java.lang.Override protected java.lang.Class<?> loadClass(java.lang.String name, boolean resolve) throws java.lang.ClassNotFoundException {
            if (name.contains(".")) return super.loadClass(name, resolve);
            if (findLoadedClass(name) != null) return findLoadedClass(name);
            if (!BYTES.containsKey(name)) {
                try (java.io.InputStream file = getParent().getResourceAsStream(name + ".class")) {
                    BYTES.put(name, file.readAllBytes());
                } catch (java.io.IOException | java.lang.NullPointerException unreadable) {
                    return super.loadClass(name, resolve);
                }
            }
            return defineClass(name, BYTES.get(name), 0, BYTES.get(name).length);
        }
    }

    static java.lang.reflect.Method solutionIn(java.lang.Class<?> owner) {
        for (java.lang.reflect.Method method : owner.getDeclaredMethods())
            if (method.getName().equals("solution") && method.getParameterCount() == 3) return method;
        for (java.lang.Class<?> inner : owner.getDeclaredClasses()) if (solutionIn(inner) != null) return solutionIn(inner);
        return null;
    }

    static java.lang.Object instanceOf(java.lang.Class<?> type) throws java.lang.Exception {
        boolean inner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
    }

    static void runInThread(Result result) {
        try {
            Fresh loader = new Fresh();
            java.lang.reflect.Method method = null;
            for (java.lang.String name : CLASSES) if (method == null) method = solutionIn(loader.loadClass(name));
            if (method == null) {
                result.detail = "solution";
                result.verdict = "invalid";
                return;
            }
            method.setAccessible(true);
            java.lang.Object got = null;
            for (int[] row : result.earlier == null ? new int[][] {result.row} : new int[][] {result.earlier, result.row}) {
                boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
                got = method.invoke(isStatic ? null : instanceOf(method.getDeclaringClass()), row[0], row[1], row[2]);
            }
            result.detail = got instanceof java.lang.String ? "'" + got + "'" : ("" + got).replaceAll("\\.0$", "");
            result.verdict = result.detail.equals("" + result.row[3]) ? "pass" : "wrong";
        } catch (java.lang.Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            java.util.List<java.lang.Integer> lines = new java.util.ArrayList<>();
            for (java.lang.StackTraceElement frame : thrown.getStackTrace())
                if (!frame.getClassName().matches(".*\\..*|MinopsRun.*")) lines.add(frame.getLineNumber());
            // The stack may run out anywhere, but the line that recurses fills it.
            if (!lines.isEmpty()) result.line = lines.get(thrown instanceof java.lang.StackOverflowError ? lines.size() / 2 : 0);
            result.detail = thrown.getClass().getSimpleName();
            result.verdict = "crash";
        }
    }

    Result call(int[] row, int[] earlier) {
        Result result = new Result(), late = new Result();
        result.row = late.row = row;
        result.earlier = earlier;
        java.lang.Thread thread = new java.lang.Thread(() -> runInThread(result));
        thread.setDaemon(true);
        thread.start();
        while (thread.isAlive()) {
            try {
                late.verdict = clock.getThreadCpuTime(thread.getId()) > limit ? "slow" : java.lang.System.nanoTime() > deadline ? "undecided" : null;
                if (late.verdict != null) return late;
                thread.join(20);
            } catch (java.lang.InterruptedException | java.lang.OutOfMemoryError ignored) {
                // The call will report it.
            }
        }
        late.verdict = "undecided";
        return result.verdict == null ? late : result;
    }

    Result firstFailure(int[][] rows) {
        for (int[] row : rows) {
            // Printed first, so that it stays on the screen whatever the call does.
            say("(" + input(row) + (++shown % 6 == 0 ? ")\n" : ") "));
            Result result = call(row, null);
            if (!result.is("pass")) return result;
        }
        return null;
    }

    /** Returns the first failure, and leaves the tally of all unless that takes too long. */
    Result probe() {
        Result first = null;
        long[] sums = new long[5];
        long until = java.lang.System.nanoTime() + 2500000000L;
        for (int[] row : PROBES) {
            Result result = call(row, null);
            if (first == null && !result.is("pass")) first = result;
            if (!result.is("pass") && !result.answered() || java.lang.System.nanoTime() > until) return first;
            long got = result.detail.matches("-?\\d{1,18}") ? java.lang.Long.parseLong(result.detail) : -9;
            if (row[0] != row[1]) sums[4] = (sums[4] * 1000003 + (-2 <= got && got <= 1000000 ? got + 9 : 0)) % 2147483647;
            if (result.is("pass")) continue;
            sums[row[0] == row[1] ? 0 : 1]++;
            if (row[3] < 0 && result.is("wrong")) sums[2]++;
            if (row[0] != row[1] && got < -2000000000) sums[3]++;
        }
        tally = sums;
        return first;
    }

    Result firstLeak() {
        for (int i = 1; i < SMALL.length; i++) {
            Result result = call(SMALL[i], SMALL[i - 1]);
            if (!result.is("pass")) return result.answered() ? result : null;
        }
        return null;
    }

    Result investigate() {
        Result failure = firstFailure(SMALL);
        Result probed = failure == null || failure.answered() ? probe() : null;
        if (failure == null) failure = probed;
        if (failure == null) failure = firstLeak();
        if (failure == null) failure = firstFailure(LARGE);
        if (failure == null) (failure = new Result()).verdict = "pass";
        return failure;
    }

    boolean report() {
        say("minops __ID__: " + word("start") + "\n");
        java.lang.System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        Result result = investigate();
        java.lang.System.setOut(screen);
        int[] row = result.is("invalid") ? null : result.row;
        say("\n\n" + word(result.verdict) + (row == null ? "" : ": x = " + row[0] + ", y = " + row[1] + ", n = " + row[2]) + "\n");
        if (result.is("wrong")) say(word("expected") + " " + row[3] + ", " + word("got") + " ");
        if (!result.detail.isEmpty()) say(result.detail + (result.line > 0 ? " (" + word("line") + " " + result.line + ")" : "") + "\n");
        if (result.earlier != null) say(word("state") + "\n");
        say(word("paste") + "\n" + java.lang.String.join("/", "minops/1/__ID__", result.verdict, input(row), result.detail.replaceAll("[^\\w+.'-]", ""),
            result.line > 0 ? "" + result.line : "", input(result.earlier), tally == null ? "" : java.util.Arrays.toString(tally).replaceAll("[^\\d,]", ""), "end\n"));
        say(word("restore") + "\n");
        return result.is("pass");
    }
}
