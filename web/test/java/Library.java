import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

/** What solutions use of the language and the JDK. Each line of its output must be the same wherever it runs. */
public class Library {
    record Pair(int value, long count, String name, double weight, boolean isSeen) {}
    record Key(int value) implements Comparable<Key> {
        public int hashCode() { return value % 2; }
        public int compareTo(Key other) { return value - other.value; }
    }
    enum Move {
        ADD { int apply(int value) { return value + 5; } }, DOUBLE, TRIPLE;
        int apply(int value) { return value * (ordinal() + 1); }
    }
    static class Node implements Cloneable {
        int 값 = 3;
        public Node clone() throws CloneNotSupportedException { return (Node) super.clone(); }
    }
    class Inner { int twice() { return 2 * secret; } }
    private int secret = 21;

    static void say(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<Object> action) {
        try {
            say(action.call());
        } catch (Exception thrown) {
            say(thrown instanceof NullPointerException ? thrown.getClass() : thrown);
        }
    }

    static void collections() {
        List<Supplier<Collection<Integer>>> kinds = List.of(ArrayList::new, LinkedList::new, ArrayDeque::new,
            PriorityQueue::new, HashSet::new, LinkedHashSet::new, TreeSet::new, Stack::new, ConcurrentLinkedQueue::new,
            ConcurrentLinkedDeque::new, LinkedBlockingQueue::new, LinkedBlockingDeque::new, PriorityBlockingQueue::new,
            CopyOnWriteArrayList::new, ConcurrentHashMap::newKeySet, () -> new ArrayBlockingQueue<>(99));
        for (var kind : kinds) {
            var values = kind.get();
            for (int i = 0; i < 70; i++) values.add(i * 7919 % 1000);
            values.removeIf(value -> value % 3 == 0);
            say(values, values.contains(919), values.remove(919), values.toArray(new Integer[0]).length);
            attempt(() -> { for (int value : values) values.remove(value); return values.size(); });
        }
        List<Map<Key, Integer>> maps = List.of(new HashMap<>(), new TreeMap<>(), new LinkedHashMap<>(),
            new Hashtable<>(), new ConcurrentHashMap<>());
        for (var map : maps) {
            for (int i = 0; i < 200; i++) map.merge(new Key(i * 31 % 90), i, Math::min);
            say(map, map.getOrDefault(new Key(-1), -1), map.computeIfAbsent(new Key(99), Key::value));
        }
        var bits = new BitSet();
        bits.set(3, 70);
        bits.clear(64);
        say(bits.nextClearBit(3), bits.cardinality(), EnumSet.allOf(Move.class), new EnumMap<>(Map.of(Move.ADD, 1)));
        attempt(() -> new ArrayList<>().get(0));
        attempt(() -> new ArrayDeque<>().pop());
        attempt(() -> new ArrayDeque<>().add(null));
        attempt(() -> List.of(1).add(2));
        attempt(() -> new HashMap<Integer, Integer>().get(1) + 1);
        attempt(() -> Collections.min(new ArrayList<Integer>()));
    }

    static void arraysAndStreams() {
        int[] values = new Random(5).ints(300, 0, 1000).toArray();
        int[] copy = Arrays.copyOfRange(values, 5, 400);
        Arrays.sort(copy);
        say(copy, Arrays.binarySearch(copy, 500), Arrays.equals(values, values.clone()), Arrays.hashCode(values));
        attempt(() -> { System.arraycopy(values, 299, copy, 0, 2); return 0; });
        int[][] pairs = Arrays.stream(values).mapToObj(v -> new int[] {v % 7, v}).toArray(int[][]::new);
        Arrays.sort(pairs, Comparator.<int[]>comparingInt(pair -> pair[0]).reversed().thenComparing(pair -> pair[1]));
        say((Object) pairs);
        say(Arrays.stream(values).boxed().collect(Collectors.groupingBy(v -> v % 5, Collectors.counting())));
        say(Stream.of(1, 2).flatMap(v -> Stream.of(v + 5, v * 2, v * 3)).distinct().collect(Collectors.toSet()));
        say(IntStream.iterate(1, v -> v * 3).limit(30).filter(v -> v < 0).min(), LongStream.range(0, 99).average());
        say(Stream.of("b", "가", "a").sorted().map(String::toUpperCase).collect(Collectors.joining("+")));
        say(Math.random() < 1, ThreadLocalRandom.current().nextInt(1), System.nanoTime() != 0);
    }

    static void text() throws IOException {
        String text = "값 " + 1 + 'c' + 2.5 + 0.1f + 3L + true + null + 1e10 + "\u0001😀";
        say(text, text.length(), text.hashCode(), text.split(" "), text.indexOf('c'), text.getBytes("UTF-8").length);
        say("a" + text.length() == "a" + text.length(), ("a" + text.length()).intern() == "a28", "ab".repeat(2));
        say(new StringBuilder("abc").insert(1, 4.0).reverse(), "a1b22".replaceAll("\\d+", "<$0>"), " x ".strip());
        say(Integer.parseInt("-12"), Double.parseDouble("1.1e3"), Long.toBinaryString(-9), Character.isLetter('가'));
        attempt(() -> Integer.valueOf("1,2"));
        System.out.printf("%5d|%-4s|%,d|%.2f|%x|%b|%c%n", 12, "가", 1234567, 2.345, -1, true, 'c');
        var writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write("쓰기");
        writer.newLine();
        writer.flush();
        new PrintWriter(System.out, true).println(new StringTokenizer("1 2").countTokens());
        say(new BufferedReader(new InputStreamReader(System.in)).readLine());
        switch (text.substring(0, 1)) { case "Aa", "BB" -> say(1); case "값" -> say(2); default -> say(3); }
    }

    static void numbers() {
        Integer small = 127, large = 128;
        say(small == (Integer) 127, large == (Integer) 128, large.equals(128L), Long.valueOf(5).hashCode());
        say(Math.pow(3, 19), Math.sqrt(2), Math.floor(-0.5), Math.round(-2.5), (int) (Math.log(1000) / Math.log(3)));
        say(Math.floorMod(-7, 3), Math.abs(Integer.MIN_VALUE), Integer.bitCount(-8), Math.max(0d, -0d));
        attempt(() -> Math.multiplyExact(1 << 30, 2));
        say(BigInteger.valueOf(3).pow(90).mod(BigInteger.TEN.pow(20)), new BigDecimal("1.50").add(BigDecimal.ONE));
        var flag = new AtomicBoolean();
        say(flag.compareAndSet(false, true), flag, new AtomicInteger(4).accumulateAndGet(3, Math::min));
        say(new AtomicReference<>("a").updateAndGet(old -> old + "b"), new AtomicLong().incrementAndGet());
    }

    static void language() throws Exception {
        var pair = new Pair(1, 2, "셋", 4.5, true);
        say(pair, pair.hashCode(), pair.equals(new Pair(1, 2, "셋", 4.5, true)));
        say(pair.equals(new Pair(1, 2, "", 4.5, true)), pair.equals(null));
        for (Move move : Move.values()) say(move.apply(10), switch (move) { case ADD -> "+"; default -> "*"; });
        say(Move.valueOf("TRIPLE"), new Node().clone().값, new Library().new Inner().twice());
        Function<Integer, Long> widening = Long::valueOf;
        ToDoubleFunction<Integer> unboxing = Integer::intValue;
        BiFunction<Integer, Integer, Object> boxing = Math::max;
        Consumer<Long> dropping = Math::abs;
        dropping.accept(1L);
        long captured = 1L << 40;
        IntToLongFunction adding = (IntToLongFunction & Serializable) value -> value + captured;
        say(widening.apply(1), unboxing.applyAsDouble(2), boxing.apply(3, 4), adding.applyAsLong(5));
        try (AutoCloseable closing = () -> say("closed")) {
            assert false;
            say(new Object() { public String toString() { return getClass().getName(); } }, Pair.class.getSimpleName());
        }
    }

    public static void main(String[] arguments) {
        attempt(() -> { collections(); arraysAndStreams(); text(); numbers(); language(); return "end"; });
    }
}
