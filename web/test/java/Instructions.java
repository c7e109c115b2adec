import java.util.function.*;

/** Every instruction that javac writes, on the values where JavaScript and Java differ. */
public class Instructions {
    static final int[] INTS = {0, 1, -1, 2, 3, 4, 5, -7, 31, 33, 64, 200, -40000, 16777217, 2147483647, -2147483648};
    static final long[] LONGS = {0, 1, -1, 7, -64, 1L << 31, 9007199791611905L, Long.MAX_VALUE, Long.MIN_VALUE};
    static final float[] FLOATS = {0, -0f, 1, 2, -2.5f, 0.1f, 3e9f, 1e-45f, 3e38f, Float.NaN, -1 / 0f};
    static final double[] DOUBLES = {0, -0d, 1, -2.5, 0.1, -3e9, 1e19, 4.9e-324, 1e308, Double.NaN, 1 / 0d};
    static long total;
    int count;
    long sum;

    static void say(Object... values) {
        var line = new StringBuilder();
        for (Object value : values) {
            // The JDK has printed some fractions with more digits than others.
            if (value instanceof Float) value = Float.floatToIntBits((Float) value);
            if (value instanceof Double) value = Double.doubleToLongBits((Double) value);
            line.append(value).append(' ');
        }
        System.out.println(line);
    }

    static void attempt(Supplier<Object> action) {
        try {
            say(action.get());
        } catch (NullPointerException | ClassCastException thrown) {
            say(thrown.getClass().getName(), ("" + thrown.getMessage()).replaceAll(" because.*| \\(.*", ""));
        } catch (RuntimeException | Error thrown) {
            say(thrown, thrown.getCause());
        }
    }

    static void ints(int a, int b) {
        say(a + b, a - b, a * b, -a, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, ~a, 1d / (a * b), 1d / (a % 1));
        say(a == b, a != b, a < b, a >= b, a > b, a <= b, a == 0, a != 0, a < 0, a >= 0, a > 0, a <= 0);
        say((long) a, (float) a, (double) a, (byte) a, (int) (char) a, (short) a);
        attempt(() -> a / b);
        attempt(() -> a % b);
    }

    static void longs(long a, long b) {
        int by = (int) b;
        say(a + b, a - b, a * b, -a, a << by, a >> by, a >>> by, a & b, a | b, a ^ b, a < b, a == b, a + 0L, a + 1L);
        say((int) a, (float) a, (double) a);
        attempt(() -> a / b);
        attempt(() -> a % b);
    }

    static void floats(float a, float b) {
        say(a + b, a - b, a * b, a / b, a % b, -a, a < b, a > b, a == b, a != b, !(a >= b));
        say((int) a, (long) a, (double) a);
    }

    static void doubles(double a, double b) {
        say(a + b, a - b, a * b, a / b, a % b, -a, a < b, a > b, a == b, a != b, !(a >= b));
        say((int) a, (long) a, (float) a);
    }

    // Each of the first four slots, and a later one, has instructions of its own for each type.
    static int slots(int a, int b, int c, int d, int e) { a = b; b = c; c = d; d = e; e = a; return a - b * c + d * e; }
    static float slots(float a, float b, float c, float d, float e) {
        a = b; b = c; c = d; d = e; e = a;
        return a - b * c + d * e;
    }
    static String slots(String a, String b, String c, String d, String e) {
        a = b; b = c; c = d; d = e; e = a;
        return a + b + c + d + e;
    }
    static long slots(long a, long b, long c) { a = b; b = c; c = a; return a - b * c; }
    static double slots(double a, double b, double c) { a = b; b = c; c = a; return a - b * c; }
    long later(long a, long b) { a = b + a; b = a * b; return a - b; }
    double later(double a, double b) { a = b + a; b = a * b; return a - b; }

    static void arrays(int length) {
        boolean[] z = new boolean[length]; byte[] b = new byte[length]; char[] c = new char[length];
        short[] s = new short[length]; int[] i = new int[length]; long[] l = new long[length];
        float[] f = new float[length]; double[] d = new double[length]; Object[] o = new String[length];
        z[1] = true; b[1] += 200; c[1] -= 3; s[1] += 40000; i[1]--; l[1]--; f[1] += 0.1; d[1] += 0.1; o[1] = "o";
        say(z[0], z[1], b[1], (int) c[1], s[1], i[1], l[0], l[1], f[1], d[1], o[0], o[1], i.clone()[1], l.length);
        say(i[0] = i[1]++, l[0] = l[1]++, i[i[0] + 1] = i[0] = 5, i[0], l[0]);
        attempt(() -> i[length]);
        attempt(() -> l[-1]);
        attempt(() -> d[length] = 1);
        attempt(() -> o[-1] = null);
        attempt(() -> o[0] = 1);
        attempt(() -> new int[-length]);
        attempt(() -> new int[0][-length]);
        attempt(() -> (new int[length][3][])[0][2]);
        attempt(() -> (Integer[]) o);
        say(o instanceof CharSequence[], (Object) i instanceof long[], (Object) i instanceof Cloneable, i.getClass());
    }

    static String flow(int value) {
        String path = "";
        switch (value) { case 1: path += "a"; case 2: path += "b"; break; case 3: case 5: return "c"; default: }
        switch (value) { case -40000: path += "d"; break; default: path += "e"; case 2147483647: path += "f"; }
        outer:
        for (int i = 0; i < 4; i++) {
            int j = 0;
            do {
                try {
                    if (j == value) continue outer;
                    if (i + j > 4) break outer;
                    path += 6 / (i - j);
                } catch (ArithmeticException thrown) {
                    path += "!";
                } finally {
                    path += j++ + j;
                }
            } while (j < 3);
        }
        return path + (value + (value = 2) + value++ + (value > 2 ? value-- : 0) * value);
    }

    interface Named { default String name() { return "named"; } }
    interface Renamed extends Named { default String name() { return "re" + Named.super.name(); } }
    static class Base implements Named { int count = 1; static { say("Base"); } String who() { return "base"; } }
    static class Derived extends Base implements Renamed {
        int count = 2;
        static { say("Derived"); }
        String who() { return super.who() + count + super.count; }
    }
    static class Broken { static int value = 1 / INTS[0]; }

    void objects(Instructions none, int[] noCells) {
        say(count++, sum++, count = 7, sum = 8, total++, total, later(2, 3), later(2d, 3));
        Base base = new Derived();
        Named named = base;
        say(base.who(), base.count, named.name(), base == named, base != named, none == null, none != null);
        slots(1L, 2, 3);
        base.who();
        synchronized (this) { say(named instanceof Renamed, none instanceof Object); }
        attempt(() -> none.count);
        attempt(() -> none.sum = 1);
        attempt(() -> none.later(1, 2));
        attempt(() -> noCells[0]);
        attempt(() -> noCells[0] = 1);
        attempt(() -> noCells.length);
        attempt(() -> (Derived) new Base());
        attempt(() -> { throw new IllegalStateException("thrown"); });
        attempt(() -> Broken.value);
    }

    // The test turns each ineg here into an instruction that javac never writes.
    static int swapping(int a, int b) { return a % -b; }
    static int idling(int a, int b) { return a / -b; }

    public static void main(String[] arguments) {
        for (int a : INTS) for (int b : INTS) ints(a, b);
        for (long a : LONGS) for (long b : LONGS) longs(a, b);
        for (float a : FLOATS) for (float b : FLOATS) floats(a, b);
        for (double a : DOUBLES) for (double b : DOUBLES) doubles(a, b);
        say(slots(1, 2, 3, 4, 5), slots(1f, 2, 3, 4, 5), slots("a", "b", "c", "d", "e"), slots(1d, 2, 3));
        arrays(3);
        arrays(100);
        for (int value : INTS) say(flow(value));
        new Instructions().objects(null, null);
        say(swapping(7, 30), idling(30, 7), Large.run(3));
    }
}
