// Java in the page, through the real javac. checker/jvm.test.js holds the translator to the JDK.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findChromium, QUIET_FLAGS } from "../../tools/browser.ts";
import { open, press, shows, site, typeCode } from "../support/browser.js";
import { checker } from "../support/checker.js";
import { folderWith, needs } from "../support/commands.js";
import { examples } from "../support/examples.js";
import { compiled, javaProgram, largeClass, onJdk } from "../support/java.js";
import { answersIn, casesUpTo, printedBy } from "../support/own-tools.js";
import { distanceBfs, edited, sample } from "../support/programs.js";
import { randomJava } from "../support/random-java.js";
import { host } from "../support/site.js";

const JAVA = { language: "java" };
const BFS = distanceBfs("Solution.java");

/** The body is on line 4. */
const solution = (body, { imports = "", members = "" } = {}) =>
  `import java.util.*; ${imports}
  class Solution { ${members}
    public int solution(int x, int y, int n) {
      ${body} } }`;

/** A class whose initialiser runs that class's `main`, and then the statement, with what it printed in `printed`. */
const running = (name, statement = "") => `
  class Solution {
    static String printed;
    static {
      var bytes = new java.io.ByteArrayOutputStream();
      System.setOut(new java.io.PrintStream(bytes));
      ${name}.main(null);
      printed = bytes.toString().trim();
      ${statement}
    }
    String solution(int x, int y, int n) { return printed; } }`;

const hashOf = (text) => text.split("").reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);

test("the page's javac and translator print what the JDK's do", needs("javac"), async () => {
  const check = await checker();
  for (const [name, source] of [
    ["Instructions", javaProgram("Instructions") + largeClass()],
    ["Library", javaProgram("Library")],
    ...[7, 8, 9].map((seed) => [`Random${seed}`, randomJava(seed, 15)]),
  ]) {
    const expected = onJdk(compiled({ [`${name}.java`]: source }), name);
    // A program that fails as it loads is run once, and not traced. Its message has room only for a hash.
    const { message } = await check(
      source + running(name, 'if (true) throw new Error("" + printed.hashCode());'),
      JAVA,
    );
    assert.equal(message, `java.lang.Error: ${hashOf(expected)}`, name);
  }
});

test("every Java program of the corpus gives the JDK's answers, right or wrong", needs("javac"), async () => {
  const check = await checker();
  const cases = casesUpTo(14);
  const ends = ({ verdict, cause }) => verdict !== "slow" || cause;
  for (const { file, source } of examples.filter((one) => one.language === "java" && ends(one))) {
    const [, owner] = /class (\w+)/.exec(source);
    const calls = `class Calls { public static void main(String[] a) {
      for (var line : "${cases.join(";")}".split(";")) {
      int[] c = java.util.Arrays.stream(line.split(",")).mapToInt(Integer::parseInt).toArray();
      System.out.println("\\n@ " + new Theirs().solve(c[0], c[1], c[2])); } } }`;
    const renamed = source.replaceAll(owner, "Theirs").replace(/\bsolution\b/g, "solve");
    const expected = answersIn(printedBy("java", source, cases));
    assert.equal(expected.length, cases.length, file);
    const { got } = await check.trace(renamed + calls + running("Calls"), [1, 2, 1], JAVA);
    assert.deepEqual(answersIn(got), expected, file);
  }
});

test("Java runs as learners paste it, with a note on each line that the judge may refuse", async () => {
  const check = await checker();
  const pasted = `package 코딩테스트.lv2;
import java.awt.Point;
import java.sql.Array;
import java.util.*;
public class 숫자변환하기 {
    static Scanner 입력 = new Scanner(System.in); // 쓰지 않는다 😀
    record 상태(int 값, int 횟수) {}
    public static int solution(int x, int y, int n) {
        List<상태> 처음 = List.of(new 상태(y, 0));
        var 큐 = new LinkedList<>(처음);
        Set<Point> 본것 = new HashSet<>();
        if (처음.getFirst() != 큐.getFirst()) return 1 / 0;
        while (!큐.isEmpty()) {
            상태 지금 = 큐.poll();
            if (지금.값() == x) return 지금.횟수();
            if (지금.값() < x || !본것.add(new Point(지금.값(), 0))) continue;
            큐.add(new 상태(지금.값() - n, 지금.횟수() + 1));
            for (int 배 = 2; 배 <= 3; 배++) if (지금.값() % 배 == 0) 큐.add(new 상태(지금.값() / 배, 지금.횟수() + 1));
        }
        return -1;
    }
    public static void main(String[] args) { System.out.println(solution(입력.nextInt(), 40, 5)); }
}`;
  const notes = [1, 5, 7, 12].map((line) => ({ code: "not-portable", line }));
  assert.deepEqual(await check(pasted, {}), { verdict: "pass", language: "java", complete: true, notes });
  assert.deepEqual(await check(BFS, {}), { verdict: "pass", language: "java", complete: true });
});

test("a zero with a point is a constant", async () => {
  const body =
    "final int k = (int) 0.0; byte b = (int) 0.0; switch (x) { case k: return 1; } return b - 7 + (int) (1 / -0.0);";
  assert.equal((await (await checker({ endsAtVerdict: true }))(solution(body), JAVA)).got, 2 ** 31 - 7);
});

test("an error is javac's own, and an exception has its class, message and line", async () => {
  const check = await checker();
  const { trace } = check;
  for (const [source, line, message] of [
    [solution("int 값 = 1\n; return 갑;"), 5, /^The name `갑` .*\ncannot find symbol\s+symbol: +variable 갑/],
    [solution("return 1"), 4, /^Line 4 has something else where a `;` should be\.\n';' expected$/],
    [solution("return 1;", { imports: "import java.utill.*;" }), 1, /^package java.utill does not exist$/],
    [solution("List<Point> none; return 1;", { imports: "import java.awt.*;" }), 4, /List is ambiguous/],
    ["class Solution { int solve(int x, int y, int n) { return 1; } }", undefined, /no function named solution/],
  ]) {
    const result = await check(source, JAVA);
    assert.deepEqual([result.verdict, result.line], ["invalid", line], source);
    assert.match(result.message, message);
  }
  const failing = await check(solution("return 1;", { members: "static int[] cells = new int[-1];" }), JAVA);
  assert.deepEqual([failing.verdict, failing.line, failing.input], ["crash", 2, undefined]);
  for (const [body, message] of [
    ["return 1 / 0;", "java.lang.ArithmeticException: / by zero"],
    [
      "return new ArrayList<Integer>().get(x);",
      "java.lang.IndexOutOfBoundsException: Index 2 out of bounds for length 0",
    ],
    [
      "return new HashMap<Integer, Integer>().get(x);",
      'java.lang.NullPointerException: Cannot invoke "java.lang.Integer.intValue()"',
    ],
    ["new ArrayDeque<Integer>().add(null); return 1;", "java.lang.NullPointerException"],
    ["return new int[1000001][1000001].length;", "java.lang.OutOfMemoryError: Java heap space"],
    ['throw new IllegalStateException("없는 수");', "java.lang.IllegalStateException: 없는 수"],
    ["System.exit(3); return 1;", "System.exit(3) was called"],
  ])
    assert.equal((await trace(solution(body), [2, 5, 4], JAVA)).message, message);
});

test("what the runtime lacks is undecided and named, and never a compile error or a crash", async () => {
  const check = await checker();
  for (const [body, imports, name] of [
    ["LocalDate.now();", "import java.time.*;", "java.time.LocalDate"],
    ["new DecimalFormat();", "import java.text.DecimalFormat;", "java.text.DecimalFormat"],
    ["javax.swing.JFrame frame;", "", "javax.swing"],
    ["new java.util.concurrent.locks.ReentrantLock();", "", "java.util.concurrent.locks"],
    ["new Thread(() -> {}).start();", "", "java.lang.Thread"],
  ]) {
    const { verdict, complete, line, message } = await check(solution(`${body} return 1;`, { imports }), JAVA);
    assert.deepEqual([verdict, complete, line], ["undecided", false, 4], body);
    assert.ok(message.endsWith(`does not have. (${name})`), message);
  }
  const nested = await check(solution(`return x${" + x".repeat(9000)};`), JAVA);
  assert.deepEqual([nested.verdict, /compiler’s stack/.test(nested.message)], ["invalid", true]);
  assert.equal((await check.trace(BFS, [10, 40, 5])).got, 2, "the compiler works again after its crash");
});

test("recursion is blamed only at a depth that no JDK holds", async () => {
  const { trace } = await checker();
  const members = "int down(int left) { return left == 0 ? 0 : 1 + down(left - 1); }";
  const at = (depth) => trace(solution(`return down(${depth});`, { members }), [1, 2, 1], JAVA);
  assert.equal((await at(4900)).got, 4900);
  assert.match((await at(20_000)).message, /may or may not hold it.*20002/);
  assert.equal((await at(499_999)).message, "java.lang.StackOverflowError");
  const throughLibrary = "int down(int left) { return Optional.of(left).map(v -> down(v + 1)).get(); }";
  const { message } = await trace(solution("return down(0);", { members: throughLibrary }), [1, 2, 1], JAVA);
  assert.match(message, /deeper than the runtime in this page/);
});

test("static fields outlast a call, and an object's own do not", async () => {
  const check = await checker();
  const { verdict, complete, cause, fix } = await check(sample("global", "java"), {});
  assert.deepEqual([verdict, complete, cause], ["wrong", true, { code: "state", line: 4 }]);
  assert.match(fix, /\n {8}seen = new boolean\[1000001\];\n/);
  assert.equal((await check(edited(sample("global", "java"), "static ", ""), {})).verdict, "pass");
});

test("a trace has each line, its depth and values in Java's notation, and runs no toString of theirs", async () => {
  const { trace } = await checker();
  const { steps, got } = await trace(javaProgram("Scopes"), [2, 5, 4]);
  assert.equal(got, 30);
  const lines = steps.map(({ line, depth }) => (depth > 1 ? `${line}/${depth}` : line));
  assert.equal(
    lines.join(" "),
    "20 21 22 23 24 25 26 27 28 29 30 34 39 40 42 44 46 50 51 48/2 52 53 31/2 11/3 32/2 11/2 " +
      "54 54 54 54 55 56 57 57 15/2 16/2",
  );
  assert.deepEqual(steps.findLast(({ depth }) => depth === 1).variables, {
    ...{
      own: "1",
      shared: "2",
      x: "2",
      y: "5",
      n: "4",
      either: "2",
      changing: "0",
      boxed: "10",
      small: "2",
      chosen: "6",
    },
    ...{ order: "[calls=0]", pairs: "[[4, 1], [6, 1]]", letters: "{\"가\"='a'}", node: "Node[value=12]" },
  });
  const spying = solution("var spy = new Spy();\nvar all = List.of(spy);\nreturn runs;", {
    members: `static int runs; static class Spy extends ArrayList<Integer> {
      public String toString() { return "" + runs++; } public int size() { return runs++; } }`,
  });
  assert.equal((await trace(spying, [2, 5, 4])).got, 0);
  const stale = "var all = new ArrayList<>(List.of(1));\nvar view = all.subList(0, 1);\nall.add(2);\nreturn 7;";
  assert.equal((await trace(solution(stale), [2, 5, 4])).got, 7);
});

test("a move that a constructor makes is not said to be missed", async () => {
  const members = `static class Node { int value, count;
    Node(int start) { value = start; }
    Node(Node from, int by, int n) { value = by == 1 ? from.value + n : from.value * by; count = from.count + 1; } }`;
  const body = `var queue = new ArrayDeque<>(List.of(new Node(x))); var seen = new HashSet<Integer>();
    while (!queue.isEmpty()) {
      Node node = queue.poll();
      if (node.value == y) return node.count + 1;
      if (node.value < y && seen.add(node.value)) for (int by = 1; by <= 3; by++) queue.add(new Node(node, by, n));
    }
    return -1;`;
  const { finding, cause } = await (await checker())(solution(body, { members }), JAVA);
  assert.notEqual(finding?.code, "missed-move");
  assert.deepEqual(cause, { code: "count", line: 9 });
});

// Playwright takes the end of a frame's process for the end of its page.
test("a program that ends the sandbox's process takes the compiler with it, which then starts again", async (t) => {
  const args = [...QUIET_FLAGS, "--headless", `--user-data-dir=${folderWith()}`, "--js-flags=--max-old-space-size=300"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  // Puppeteer's own flags would put the sandbox into the page's process.
  const browser = await puppeteer.launch({ executablePath: findChromium(), ignoreDefaultArgs: true, args });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site.url}NOTICES.txt`);
  const trace = (source) =>
    page.evaluate(async (given) => (await import("./minops-check.js")).trace(given, [10, 40, 5]), source);
  const hoarding = solution("for (var all = new ArrayList<>(); ; ) all.add(new Object[3_000_000]);");
  assert.match((await trace(hoarding)).message, /The browser ended it/);
  assert.equal((await trace(BFS)).got, 2);
});

test("a browser without WasmGC is told so before any download, and gets the cases to try by hand", async () => {
  const { url, requests } = await host();
  const before = (page) => page.addInitScript("WebAssembly.validate = () => false");
  const page = await open(`${url}?view=check`, { before });
  await typeCode(page, sample("shift", "java"));
  await shows(page, "This browser lacks WasmGC");
  await page.locator(".by-hand").waitFor();
  assert.equal(await page.locator(".runner").count(), 0);
  const result = await page.evaluate(async (source) => (await import("./minops-check.js")).check(source, {}), BFS);
  assert.deepEqual([result.verdict, result.complete], ["undecided", false]);
  assert.match(result.message, /WasmGC/);
  assert.deepEqual(
    requests.filter((file) => file.startsWith("runtimes/")),
    [],
  );
});

test("an embed runs Java under a policy that allows eval, and names a policy that does not", async () => {
  for (const [allowed, text, tables] of [
    ["'unsafe-eval'", "Failing input", 0],
    ["'wasm-unsafe-eval'", "forbids 'unsafe-eval'", 1],
  ]) {
    const policy = `default-src 'none'; script-src ${site.url} 'unsafe-inline' ${allowed}; worker-src blob:`;
    const { url } = await host({
      "index.html": `<meta http-equiv="Content-Security-Policy" content="${policy}">
        <script src="${site.url}minops-element.js"></script><min-ops view="check" lang="en"></min-ops>`,
    });
    const page = await open(url);
    await typeCode(page, sample("greedy", "java"));
    await page.locator(".runner button").click();
    await shows(page, text);
    assert.equal(await page.locator(".by-hand").count(), tables);
  }
});

test("an undecided check offers the cases to try by hand, and a stored runtime needs no network", async () => {
  const { url, server } = await host();
  const page = await open(`${url}?view=check`, { serviceWorkers: "allow" });
  await typeCode(page, solution("new Thread().start(); return 1;"));
  await page.getByRole("button", { name: "Check (4 MB download)" }).click();
  await shows(page, "java.lang.Thread");
  await page.locator(".by-hand").waitFor();
  await shows(page, "opens offline");
  server.close().closeAllConnections();
  await page.reload();
  await typeCode(page, sample("greedy", "java"));
  await press(page, "Check");
  await page.locator(".other-approach [data-approach=one-path]").waitFor();
});
