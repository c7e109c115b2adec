// Tests your solution. Run, with JDK 11 or newer: java MinopsTest.java
import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.*;

public class MinopsTest {
    static final String[] SOURCE = {
__SOURCE__
    };
    static final int[] CASES = {__CASES__}; // x, y, n, expected, x, y, n, expected, ...
    static final int LIMIT = 3; // seconds for one call
    static final PrintStream OUT = System.out;
    static final Map<String, ByteArrayOutputStream> CLASSES = new LinkedHashMap<>();

    public static void main(String[] args) throws Exception {
        compile();
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Method solution = null;
        // The second round keeps static fields from call to call.
        for (boolean fresh : new boolean[] {true, false}) {
            for (int i = 0; i < CASES.length; i += 4) {
                if (fresh) solution = load();
                if (fresh || CASES[i + 1] <= 100) check(solution, CASES[i], CASES[i + 1], CASES[i + 2], CASES[i + 3], fresh);
            }
        }
        end(0, "pass: nothing found in " + CASES.length / 4 + " cases. That is not a proof.");
    }

    static void check(Method solution, int x, int y, int n, int expected, boolean fresh) throws InterruptedException {
        FutureTask<Object> call = new FutureTask<>(() -> {
            if (Modifier.isStatic(solution.getModifiers())) return solution.invoke(null, x, y, n);
            Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            return solution.invoke(constructor.newInstance(), x, y, n);
        });
        new Thread(call).start();
        String verdict, detail;
        try {
            Object got = call.get(LIMIT, TimeUnit.SECONDS);
            if (got instanceof Number && ((Number) got).doubleValue() == expected) return;
            verdict = "wrong";
            detail = "got " + (got instanceof String ? "\"" + got + "\"" : got);
        } catch (TimeoutException slow) {
            verdict = "slow";
            detail = "one call ran past " + LIMIT + " s";
        } catch (ExecutionException thrown) {
            Throwable cause = thrown;
            while (cause.getCause() != null) cause = cause.getCause();
            verdict = "crash";
            detail = cause + Arrays.stream(cause.getStackTrace()).filter(frame -> CLASSES.containsKey(frame.getClassName()))
                .findFirst().map(frame -> " at line " + frame.getLineNumber()).orElse("");
        }
        end(1, String.format("%s%nx = %d, y = %d, n = %d%nexpected %d, %s%s", fresh ? verdict : "wrong", x, y, n, expected, detail,
            fresh ? "" : "\nState is left from an earlier call. A judge that starts each test afresh may accept it."));
    }

    static void end(int status, String report) {
        OUT.println(report);
        OUT.flush();
        Runtime.getRuntime().halt(status);
    }

    /** Compiles apart from this file, so that any package, class name or main will do. */
    static void compile() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return String.join("", SOURCE); }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
                    @Override public OutputStream openOutputStream() { return CLASSES.computeIfAbsent(name, key -> new ByteArrayOutputStream()); }
                };
            }
        };
        StringWriter errors = new StringWriter();
        if (!compiler.getTask(errors, memory, null, List.of("-g", "-proc:none"), null, List.of(source)).call()) end(1, "invalid: " + errors);
    }

    /** A new class loader gives new static fields. */
    static Method load() throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!CLASSES.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = CLASSES.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        for (String name : CLASSES.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("solution") && method.getParameterCount() == 3) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        end(1, "invalid: there is no method solution(x, y, n)");
        return null;
    }
}
