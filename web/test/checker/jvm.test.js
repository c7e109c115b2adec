// The translator against this machine's JDK, on the classes of this machine's javac. No browser is needed.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MNEMONICS } from "../../src/checker/languages/java/jvm/bytecode.ts";
import { Jvm } from "../../src/checker/languages/java/jvm/machine.ts";
import { JDK_DEPTH } from "../../src/checker/languages/java/jvm/recursion.ts";
import { needs, run } from "../support/commands.js";
import { compiled, javaProgram, largeClass, onJdk, runtimeFiles, translated } from "../support/java.js";
import { randomJava } from "../support/random-java.js";

function assertAgrees(folder, name) {
  const [ours, theirs] = [translated(folder, name), onJdk(folder, name)].map((printed) => printed.split("\n"));
  for (const [i, line] of theirs.entries()) assert.equal(ours[i], line, `line ${i + 1} of ${name}'s output`);
  assert.equal(ours.length, theirs.length);
  return theirs;
}

const programOf = (members, statements) =>
  compiled({ "Main.java": `public class Main { ${members}\npublic static void main(String[] a) { ${statements} } }` });

/** Replaces the ineg in the code `a OPERATION -b; return`. */
function patch(bytes, operation, replacement) {
  const opcode = (name) => MNEMONICS.indexOf(name);
  const at = bytes.indexOf(Buffer.from(["iload:0", "iload:1", "ineg", operation, "ireturn"].map(opcode)));
  assert.ok(at > 0);
  bytes[at + 2] = opcode(replacement);
}

test("every instruction does what it does on the JDK", needs("javac"), () => {
  const folder = compiled({ "Instructions.java": javaProgram("Instructions"), "Large.java": largeClass() });
  const bytes = readFileSync(join(folder, "Instructions.class"));
  patch(bytes, "irem", "swap");
  patch(bytes, "idiv", "nop");
  writeFileSync(join(folder, "Instructions.class"), bytes);
  assert.ok(assertAgrees(folder, "Instructions").length > 2000);

  const listing = ["Instructions", "Large"].map((name) => run(folder, "javap", ["-c", "-p", name])).join();
  const used = new Set(Array.from(listing.matchAll(/^ +\d+: ([a-z]\w+)/gm), ([, name]) => name));
  const unused = MNEMONICS.map((name) => name.replace(":-", "_m").replace(":", "_")).filter((name) => !used.has(name));
  // No class file since Java 7 may have a subroutine. javap writes `wide iinc` as iinc_w.
  assert.deepEqual(unused, ["jsr", "ret", "wide", "jsr_w"]);
  assert.ok(["iinc_w", "iload_w", "dstore_w"].every((name) => used.has(name)));
});

test("collections, streams, text, records and lambdas give the JDK's results", needs("javac"), () => {
  assert.equal(assertAgrees(compiled({ "Library.java": javaProgram("Library") }), "Library").at(-1), "[end]");
});

test("an inherited field is an interface's before it is the parent's", needs("javac"), () => {
  const members = `static class Base { private static int LIMIT = 1; }
    interface Limits { int LIMIT = Integer.parseInt("2"); }
    static class Both extends Base implements Limits {}`;
  assert.equal(assertAgrees(programOf(members, "System.out.println(Both.LIMIT);"), "Main")[0], "2");
});

test("logarithms are those of a JDK on x86", process.arch === "x64" ? needs("javac") : { skip: true }, () => {
  const printing = `for (double v : new double[] {0, -1, 0.1, 0.75, 1e300, 1 / 0.0}) show(v);
    for (int v = 1; v <= 300; v++) show(v);
    for (int base : new int[] {2, 3, 10}) for (int v = 1; v <= 3000000; v *= base) show(v);`;
  const show = 'static void show(double v) { System.out.println(Math.log(v) + " " + Math.log10(v)); }';
  assert.match(assertAgrees(programOf(show, printing), "Main")[8], /^1.0986122886681098 /);
});

test("seeded random programs give the JDK's results", needs("javac"), () => {
  const first = Number(process.env.SEED ?? 1);
  const seeds = [first, first + 1, first + 2];
  const folder = compiled(Object.fromEntries(seeds.map((seed) => [`Random${seed}.java`, randomJava(seed, 60)])));
  for (const seed of seeds) assert.equal(assertAgrees(folder, `Random${seed}`).length, 180);
});

test("every method of the library translates, and every class of it links", () => {
  const machine = new Jvm(runtimeFiles, { print() {} });
  const names = Object.keys(runtimeFiles).filter((name) => /^java\/(util|math)\/.*class$/.test(name));
  let methods = 0;
  for (const name of names) {
    const type = machine.library.type(name.replace(".class", ""));
    for (const { name: own, descriptor } of type.model.methods.filter(({ body }) => body)) {
      assert.equal(typeof type.method(own, descriptor).linked(), "function");
      methods++;
    }
  }
  assert.ok(methods > 10_000);
});

const RECURSIVE = `
  static int unwound;
  int down(int left) { return left == 0 ? 0 : 1 + across(left - 1); }
  int across(int left) { return down(left); }
  static long failing(int left) { try { return left == 0 ? 1 / left : failing(left - 1); } finally { unwound++; } }
  static int endless(int depth) { return endless(depth + 1) + 1; }`;

test("recursion deeper than the browser's stack keeps its results, handlers and lines", needs("javac"), () => {
  const folder = programOf(
    RECURSIVE,
    `System.out.println(new Main().down(2400));
    try { failing(3000); } catch (ArithmeticException thrown) { System.out.println(unwound); }
    try { endless(0); } catch (StackOverflowError thrown) { System.out.println(new Main().down(1000)); }`,
  );
  assert.deepEqual(assertAgrees(folder, "Main"), ["2400", "3001", "1000"]);
  assert.equal(translated(programOf(RECURSIVE, "endless(0);"), "Main"), "java.lang.StackOverflowError on line 6");
});

test("the JDK holds the depth that is called safe, and not the one that is called an overflow", needs("javac"), () => {
  const roomy = `static int roomy(int left, int x, int y, int n) {
    long a = x, b = y, c = n; return left == 0 ? 0 : (int) (a + b + c) + roomy(left - 1, x, y, n); }`;
  const tiny = "static void tiny(int left) { if (left > 0) tiny(left - 1); }";
  const folder = programOf(
    roomy + tiny,
    `roomy(${JDK_DEPTH.safe}, 1, 1, 1);
    for (int warm = 0; warm < 300_000; warm++) tiny(50);
    try { tiny(${JDK_DEPTH.overflowing}); } catch (StackOverflowError thrown) { System.out.println("overflow"); }`,
  );
  assert.equal(onJdk(folder, "Main"), "overflow");
});

test("what the machine lacks is named with its line, and no handler can hide it", needs("javac"), () => {
  const lacking = {
    "java.lang.Thread": "new Thread().start();",
    "java.util.concurrent.ForkJoinPool": "java.util.stream.IntStream.range(0, 9).parallel().sum();",
    "java.time.LocalDate": "java.time.LocalDate.now();",
    "java.lang.reflect": "Main.class.getDeclaredFields();",
    "java.util.ArrayList.checkInvariants": "new java.util.ArrayList<String>() { void checkInvariants() {} };",
  };
  for (const [name, statement] of Object.entries(lacking)) {
    const folder = programOf("", `try { ${statement} } catch (Throwable any) {} finally { System.out.print(1); }`);
    assert.match(translated(folder, "Main"), new RegExp(`^Error: ${name}\\n[^]* on line 2$`));
  }
});
