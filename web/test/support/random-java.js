// Seeded random Java: arithmetic in every type, control flow, exceptions and collections. Each method prints its state.

const VARIABLES = { int: ["a", "b", "c"], long: ["l"], double: ["d"], float: ["f"], byte: ["small"], char: ["letter"] };
const CONSTANTS = {
  int: ["0", "1", "-1", "2", "3", "7", "31", "33", "128", "65536", "0x7fffffff", "-2147483648", "0b101", "'a'"],
  long: ["0L", "1L", "-3L", "64L", "4294967297L", "9_007_199_254_740_993L", "Long.MIN_VALUE"],
  double: ["0.0", "0.1", "-2.5", "1e9", "3.3e19", "1e-310", "0x1.8p3", "123456.789"],
  float: ["0f", "0.1f", "-7.25f", "16777217f", "3.4e38f"],
};
const TYPES = Object.keys(CONSTANTS);
const THROWN = ["ArithmeticException", "IndexOutOfBoundsException", "NullPointerException", "RuntimeException"];

const STATE = `int a = seed, b = seed * 77 - 5, c = 3; long l = seed * 1_000_000_007L; double d = seed / 7.0;
  float f = 1.5f; byte small = 100; char letter = 'x'; int[] cells = new int[5]; long[] wide = new long[40];
  var list = new ArrayList<Integer>(); var deque = new ArrayDeque<Integer>(); var heap = new PriorityQueue<Integer>();
  var map = new HashMap<Integer, Integer>(); var sorted = new TreeSet<Integer>(); var log = new StringBuilder();`;
const SHOWN = `a + " " + b + " " + c + " " + l + " " + Double.doubleToLongBits(d) + " " + Float.floatToIntBits(f) + " "
  + small + " " + (int) letter + Arrays.toString(cells) + Arrays.hashCode(wide) + list + deque + heap
  + map + sorted + log`;

class Writer {
  names = 0;

  constructor(seed) {
    this.state = seed;
  }

  pick(list) {
    this.state = (Math.imul(this.state, 1103515245) + 12345) >>> 0;
    return list[(this.state >>> 12) % list.length];
  }

  value(type, depth = 2) {
    if (depth === 0) return this.pick([...VARIABLES[type], ...VARIABLES[type], `(${this.pick(CONSTANTS[type])})`]);
    const [own, int] = [() => this.value(type, depth - 1), () => this.value("int", depth - 1)];
    const any = [
      own,
      () => `(${own()} ${this.pick([..."+-*/%"])} ${own()})`,
      () => `(${own()} ${this.pick([..."+-*"])} ${int()})`,
      () => `((${type}) ${this.value(this.pick(TYPES), depth - 1)})`,
      () => `(${this.test(depth - 1)} ? ${own()} : -${own()})`,
      () => `(${this.pick(VARIABLES[type])}${this.pick(["++", "--", ` = ${own()}`, ` += ${int()}`])})`,
      () => `Math.${this.pick(["min", "max"])}(${own()}, ${own()})`,
    ];
    const whole = [() => `(${own()} ${this.pick(["<<", ">>", ">>>", "&", "|", "^"])} ${int()})`];
    const reads = [
      () => this.pick(["small", "letter", "list.size()", "deque.poll()", "heap.remove()", "sorted.first()"]),
      () => this.pick([`cells[${int()} % 6]`, `list.get(${int()} & 3)`, `map.get(${int()} & 7)`]),
    ];
    const particular = { int: [...whole, ...reads], long: [...whole, () => `wide[${int()} & 31]++`] }[type] ?? [];
    const text = this.pick([...any, ...particular])();
    return type === "int" ? `((int) ${text})` : `(${text})`;
  }

  test(depth) {
    const type = this.pick(TYPES);
    const sign = this.pick(["<", "<=", ">", ">=", "==", "!="]);
    const plain = `${this.pick(VARIABLES[type])} ${sign} ${this.value(type, depth)}`;
    return depth > 0 ? this.pick([plain, `!(${plain}) ${this.pick(["&&", "||", "^"])} ${this.test(0)}`]) : plain;
  }

  block(depth, labels) {
    return `{ ${Array.from({ length: this.pick([1, 2, 3]) }, () => this.statement(depth - 1, labels)).join("\n")} }`;
  }

  statement(depth, labels) {
    const int = () => this.value("int");
    const jumps = [
      "throw new IllegalStateException()",
      ...labels.flatMap((one) => [`break ${one}`, `continue ${one}`]),
    ];
    const simple = [
      () => `${this.pick(Object.values(VARIABLES).flat())} ${this.pick([..."+-*/"])}= ${this.value(this.pick(TYPES))};`,
      () => `${this.pick(VARIABLES.int)} = ${int()};`,
      () => `${this.pick(["cells", "wide"])}[${int()} & 7] ${this.pick(["=", "+=", "^="])} ${int()};`,
      () => `${this.pick(["list.add", "deque.push", "deque.add", "heap.add", "sorted.add"])}(${int()});`,
      () => `map.merge(${int()} & 15, ${int()}, Integer::sum);`,
      () => this.pick(["Collections.sort(list);", "list.removeIf(v -> v % 2 == 0);", "list.addAll(map.values());"]),
      () => `if (${this.test(1)}) ${this.pick(jumps)};`,
    ];
    const block = () => this.block(depth, labels);
    const name = `i${this.names++}`;
    const body = () => this.block(depth, [...labels, `${name}_`]);
    const compound = [
      () => `if (${this.test(1)}) ${block()} else ${block()}`,
      () => `${name}_: for (int ${name} = 0; ${name} < 3; ${name}++) ${body()}`,
      () => `int ${name} = 0; ${name}_: do ${body()} while (++${name} < 3 && (${this.test(0)}));`,
      () => `int ${name} = 0; ${name}_: while (true) { if (${name}++ > 2) break; ${body()} }`,
      () => `${name}_: for (int ${name} : new int[] {${int()}, 1}) ${body()}`,
      () => `switch (${int()} & 3) { case 0: ${block()} case 1: ${block()} break; case 900: default: ${block()} }`,
      () =>
        `try ${block()} catch (${this.pick(THROWN)} ${name}) { log.append('${this.pick([..."pqrs"])}'); ${block()} }`,
      () => `try ${block()} catch (RuntimeException ${name}) ${block()} finally ${this.block(1, labels)}`,
    ];
    return this.pick(depth > 0 ? [...simple.slice(0, 3), ...compound] : simple)();
  }

  method(number) {
    const guarded = () =>
      `try ${this.block(4, [])} catch (RuntimeException thrown) { log.append(thrown.getClass().getSimpleName()); }`;
    return `static void m${number}(int seed) { ${STATE}\n${guarded()}\n${guarded()}\nSystem.out.println(${SHOWN}); }`;
  }
}

/** The source of a class named Random plus the seed. */
export function randomJava(seed, count) {
  const writer = new Writer(seed);
  const methods = Array.from({ length: count }, (_, number) => writer.method(number));
  const calls = methods.map((_, number) => `m${number}(seed);`);
  return `import java.util.*;
    public class Random${seed} { ${methods.join("\n")}
      public static void main(String[] arguments) {
        for (int seed : new int[] {1, -40, 12345}) { ${calls.join(" ")} } } }`;
}
