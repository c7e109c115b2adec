// General edits: that each kind mends its fault, and how they are sifted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generalEdits } from "../support/edits.js";
import { explained, FakeRunner } from "../support/fake-runner.js";
import { programs, unmarked } from "../support/planted.js";
import { bfs, edited, plainBfs } from "../support/programs.js";
import { codeOf, fromChecker, go } from "../support/source.js";

const { miniatureOf } = await fromChecker("program/miniature.ts");
const { answersAlike, miniatureCase } = await fromChecker("explain/fixes/miniature.ts");
const { idleParts } = await fromChecker("explain/fixes/idle.ts");
const { noVisited } = await fromChecker("explain/causes/no-visited.ts");
const { Sieve } = await fromChecker("explain/fixes/sift.ts");
const { suspicionBy } = await fromChecker("explain/fixes/suspicion.ts");
const { behindSwitch } = await fromChecker("languages/cpp/variants.ts");
const { applied } = await fromChecker("program/splices.ts");

const programOf = (name) => programs.find((one) => one.name.startsWith(name));
const right = (name) => unmarked(programOf(name).marked);

const editsOf = (language, source) =>
  generalEdits(codeOf(language, source)).map(({ splices }) => applied(source, splices));

test("some edit undoes each of these faults, in each language", () => {
  for (const [name, ...fault] of [
    ["pairs-in-a-queue", "if (next > y) continue", "if (next > y) break"],
    ["pairs-in-a-queue", "visited.add(next)", "visited.add(value)"],
    ["pairs-in-a-queue", "count + 1", "count"],
    ["pairs-in-a-queue", "value === y", "value === y && count > 0"],
    ["pairs-in-a-queue", "  let head = 0;\n", "  let head = 0;\n  head++;\n"],
    ["pulling", "if (i % 3", "else if (i % 3"],
    [
      "levels-of-callbacks",
      "    depth++;\n    for (const num of level) {\n",
      "    for (const num of level) {\n      depth++;\n",
    ],
    ["backward-deque", "if num % 3", "elif num % 3"],
    ["backward-deque", "popleft", "pop"],
    ["backward-deque", "num in done", "num not in done"],
    ["backward-deque", "            continue", "            return -1"],
    [
      "sets",
      "        current = upcoming - known\n        known |= current\n        answer += 1",
      "        current = upcoming - known\n        known |= current\n    answer += 1",
    ],
    ["pushing", "range(x, y + 1)", "range(x + 1, y + 1)"],
    ["remembering", "min(best, fewest(target // divisor))", "max(best, fewest(target // divisor))"],
    [
      "sized",
      "        int size = q.size();\n        for (int i = 0; i < size;",
      "        for (int i = 0; i < q.size();",
    ],
    ["sized", "nexts[k] > y ||", "nexts[k] > y &&"],
    ["pulling", "i <= y", "i <= y / 2"],
    ["global", "i * 3 <= y", "i * 4 <= y"],
    ["backward-map", "prev >= x && !dist", "prev >= x && dist"],
  ]) {
    assert.ok(
      editsOf(programOf(name).language, edited(right(name), ...fault)).includes(right(name)),
      `${name}: ${fault[1]}`,
    );
  }
});

test("the smallest edit that passes is the fix, and a shortcut is deleted and not switched off", async () => {
  for (const [source, fix] of [
    [edited(right("pairs-in-a-queue"), "if (next > y) continue", "if (next > y) break"), right("pairs-in-a-queue")],
    [edited(bfs, "{\n", "{\n  if (y % 2 === 1) return -1;\n"), bfs],
  ]) {
    assert.equal((await explained(source)).fix, fix);
  }
});

test("some edit makes each of these changes", () => {
  for (const [body, ...mend] of [
    ["if (v <= y && !dp[v]) dp[v] = dp[i] + 1;", "!dp[v]", "(!dp[v] || dp[i] + 1 < dp[v])"],
    ["if (dp[v] > 0 || seen[v]) continue;\ndp[v] = count;", "seen[v]", "(seen[v] && dp[v] <= count)"],
    ["dp[i * 2] = dp[i] + 1;", "dp[i * 2]", "if (dp[i] === -1) continue;\ndp[i * 2]"],
    ["counts.push(dp[i - n]);", "counts", "if (dp[i - n] !== -1) counts"],
    ["dp[i] = Math.min(dp[i - n], dp[i / 3]) + 1;", "i / 3", "i % 3 === 0 ? i / 3 : 0"],
    ["if (i % 2) halve(i);", "i % 2", "i % 2 === 0"],
    ["let half, third; half = dp[i / 2]; half = dp[i / 3];", "half = dp[i / 3]", "third = dp[i / 3]"],
    ["visit(i * 2, count++);", "count++", "count + 1"],
    ["queue.push({ value: i * 2, step: ++step });", "++step", "step + 1"],
  ]) {
    const source = `function solution(x, y, n) {\nfor (let i = x; i <= y; i++) {\n${body}\n}\n}`;
    assert.ok(editsOf("javascript", source).includes(edited(source, ...mend)), body);
  }
});

test("a division that is tested for a remainder gets one test, in its condition", () => {
  const source = "function solution(x, y, n) {\n  if (y / 2 >= x) queue.push(y / 2);\n}";
  const tested = editsOf("javascript", source).filter((one) => one.includes("y % 2 === 0"));
  assert.deepEqual(tested, [edited(source, "y / 2 >= x", "y % 2 === 0 && y / 2 >= x")]);
});

test("where a language does not do what a line seems to say, an edit makes it do that", () => {
  const inSolution = (body) => `int solution(int x, int y, int n) {\n  ${body}\n}`;
  const filling = "for (auto& cell : dp) cell = -1;";
  for (const [language, source, ...mend] of [
    [
      "javascript",
      "function f(all, y) { all.forEach((v) => { if (v > y) return; if (v === y) return 1; }); }",
      ...["all.forEach((v) =>", "for (const v of all)", "return;", "continue;", "});", "}"],
    ],
    ["javascript", "const least = counts.sort()[0];", "sort()", "sort((a, b) => a - b)"],
    ["cpp", inSolution("int dp[9] = {-1};"), "};", `};\n  ${filling}`],
    ["cpp", `int dp[9] = {-1};\n${inSolution("return dp[y];")}`, "return", `${filling}\n  return`],
    ["cpp", inSolution("std::priority_queue<int> q;"), "<int>", "<int, std::vector<int>, std::greater<>>"],
    ["cpp", "using namespace std;\npriority_queue<int> q;", "<int>", "<int, vector<int>, greater<>>"],
  ]) {
    assert.ok(editsOf(language, source).includes(edited(source, ...mend)), source);
  }
  for (const [language, source] of [
    ["javascript", "all.forEach((v, i) => { return i; }); all.forEach((v) => { return; }); all.sort(byValue);"],
    ["cpp", inSolution("int a[9] = {0}, b[2] = {2, 3}; priority_queue<int, vector<int>, greater<int>> q;")],
  ]) {
    const code = codeOf(language, source);
    assert.deepEqual(code.language.idioms.pitfalls(code), [], source);
  }
});

test("a branch gets the jump that it lacks, however it is laid out", () => {
  for (const [language, source, ending] of [
    ["javascript", "function f(a) { for (;;) if (a) a = 1\n}", "if (a) { a = 1; break; }"],
    ["cpp", "void f(int a) { while (a) { if (a) { a = 1; } } }", "if (a) { a = 1; break; }"],
    ["python", "def f(a):\n  while a:\n    if a: a = 1\n", "if a: a = 1; break\n"],
    ["python", "def f(a):\n  while a:\n    if a:\n      a = 1\n", "a = 1\n      break\n"],
  ]) {
    assert.ok(editsOf(language, source).join().includes(ending), source);
  }
});

test("an edit that mends some inputs by chance, away from the finding, is no partial fix", async () => {
  const { finding, fix, partialFix } = await explained(`function solution(x, y, n) {
  let answer = 0;
  const queue = [x], seen = new Set();
  while (queue.length > 0) {
    const value = queue.shift();
    if (value === y) return answer;
    answer++;
    for (const next of [value + n, value * 2, value * 3])
      if (next <= y && !seen.has(next)) {
        seen.add(next);
        queue.push(next);
      }
  }
  return -1;
}`);
  assert.deepEqual([finding.line, fix, partialFix], [7, undefined, undefined]);
});

test("a fault that is made for each move is mended everywhere at once", async () => {
  const source = right("pulling").replaceAll("] + 1)", "] + 2)");
  assert.equal((await explained(source)).fix, right("pulling"));
});

test("a visited set is mended, and not deleted", async () => {
  const source = edited(right("pairs-in-a-queue"), "if (visited.has(next))", "if (!visited.has(next))");
  assert.equal((await explained(source)).fix, right("pairs-in-a-queue"));
});

test("two faults get a pair of edits", async () => {
  const source = edited(
    right("pairs-in-a-queue"),
    "if (next > y) continue",
    "if (next > y) break",
    "value * 3",
    "value * 4",
  );
  assert.equal((await explained(source)).fix, right("pairs-in-a-queue"));
});

test("a wrong search that also repeats itself gets its edit and a visited set", async () => {
  const unmarking = ["if (visited.has(next)) continue;", "", "visited.add(next);", "spend(0.001);"];
  const repeating = edited(right("pairs-in-a-queue"), ...unmarking);
  const { fix } = await explained(edited(repeating, "value * 3", "value * 2"));
  assert.match(fix, /\.has\(value\).*value \* 3/s);
});

test("a level that is made in one expression loses the values that it has had", async () => {
  const making = "level = [...new Set(level.flatMap((v) => [v + n, v * 2, v * 3]).filter((v) => v <= y))]; // next";
  const repeating = `function solution(x, y, n) {
  let level = [x], count = 0;
  for (; level.length > 0 && !level.includes(y); count++) { spend(level.length / 1000);
    ${making}
  }
  return level.length > 0 ? count : -1;
}`;
  const thinning = "level = level.filter((value) => !seen.has(value) && seen.add(value));";
  const { fix } = await explained(edited(repeating, "v <= y", "v < y"));
  assert.equal(fix, edited(repeating, "let", "const seen = new Set();\n  let", making, `${making}\n    ${thinning}`));
});

test("a wrong search that also keeps state between calls gets both edits", async () => {
  const declaration = / {2}const visited = .*\n/.exec(right("pairs-in-a-queue"))[0];
  const keeping = `const visited = new Set();\n${edited(right("pairs-in-a-queue"), declaration, "")}`;
  const { fix } = await explained(edited(keeping, "value * 3", "value * 2"));
  assert.match(fix, /visited(\.clear\(\)| = new Set\(\)).*value \* 3/s);
});

test("an edit that never ends is stopped by its fuel, and a missing bound is added", async () => {
  const source = edited(right("pairs-in-a-queue"), "if (next > y) continue;", "spend(Number(next > y));");
  assert.match((await explained(source)).fix, /next > y|next <= y/);
});

test("an endless loop is not offered an early return as a partial fix", async () => {
  const { waste, fix, partialFix } = await explained(`function solution(x, y, n) {
  let i = x;
  while (i < y) {
    spend(0.01);
    if (i * 2 === y) return 1;
  }
  return 0;
}`);
  assert.deepEqual([waste.code, fix, partialFix], ["endless", undefined, undefined]);
});

test("a miniature scales the problem's limit in the program and in the case, and nothing else", () => {
  const code = codeOf("python", "a = [10 ** 6 + 1, 1_000_001, 999999, 3e6, 10 ** 9, 100000, 1234567, 2]");
  assert.equal(miniatureOf(code), "a = [2000 + 1, 2001, 1999, 6000, 10 ** 9, 100000, 1234567, 2]");
  assert.deepEqual(miniatureCase(go, code, [1, 1e6, 1, 19]), [1, 2000, 1, plainBfs(1, 2000, 1)]);
  assert.deepEqual(miniatureCase(go, code, [2, 5, 4, -1]), [2, 5, 4, -1]);
  assert.equal(miniatureCase(go, code, [1, 65536, 999, 16]), undefined);
  assert.equal(miniatureCase(go, codeOf("python", "a = 10 ** 9"), [2, 5, 4, -1]), undefined);
});

test("a miniature stands for a program only if it gives the same wrong number, to scale", () => {
  const wrong = (got, testCase = [2, 5, 4, -1]) => ({ verdict: "wrong", testCase, got });
  const miniatures = [wrong(2001), wrong(7), { ...wrong(-1), verdict: "pass" }, wrong(7, [1, 2000, 1, 9])];
  assert.deepEqual(
    miniatures.map((miniature) => answersAlike(wrong(1_000_001), miniature)),
    [true, false, false, true],
  );
});

async function nextOf(batches) {
  const mutants = [];
  for await (const mutant of (await batches.next()).value) mutants.push(mutant);
  return mutants;
}

test("a search that goes on to the limit whatever y is has its edits sifted in miniature", async () => {
  const fix = edited(right("pairs-in-a-queue"), "next > y", "next > 1000000");
  const code = codeOf("javascript", edited(fix, "next > 1", "next >= 1"));
  const failure = { verdict: "wrong", testCase: [1, 1e6, 1, 19] };
  const batches = new Sieve(go, new FakeRunner(), code, failure).sift({ first: [{ source: fix, cost: 1 }] });
  const sifted = { source: fix, cost: 1, standing: "right", left: 0, isProgress: true };
  assert.deepEqual(await nextOf(batches), [sifted]);
});

test("no source is screened twice, whichever edits make it", async () => {
  const code = codeOf("javascript", edited(bfs, "next > y", "next >= y"));
  const [runner, compiled] = [new FakeRunner(), []];
  runner.compileVariants = (sources) => {
    compiled.push(...sources.slice(1));
    return FakeRunner.prototype.compileVariants.call(runner, sources);
  };
  const sieve = new Sieve(go, runner, code, { verdict: "wrong", got: -1, testCase: [1, 2, 1, 1] });
  const batches = sieve.sift({ first: [{ source: bfs, cost: 1 }], general: { lines: [] } });
  const found = [await nextOf(batches), await nextOf(batches)].flat();
  assert.equal(found.filter(({ source }) => source === bfs).length, 1);
  assert.equal(new Set(compiled).size, compiled.length);
});

test("a line that only the failing cases run is the most suspect", async () => {
  const tracer = {
    runEach: async () =>
      [
        [1, 2],
        [1, 2, 3],
        [1, 3],
        [1, 4],
      ].map((lines) => ({ steps: lines.map((line) => ({ line })) })),
  };
  const suspicion = await suspicionBy(tracer, [[], []], [[], []]);
  assert.deepEqual([1, 2, 3, 4].map(suspicion), [2 / Math.sqrt(8), 1, 0.5, 0]);
});

test("C++'s edits stand behind one switch, but for one outside a function and one that is refused", () => {
  const source = right("global");
  const edits = [
    ["i < y", "i <= y"],
    ["987654321", "9"],
    ["dp[x] = 0", "dp[x] = 1"],
  ].map((pair) => edited(source, ...pair));
  const codes = [source, ...edits].map((one) => codeOf("cpp", one));
  const { source: switched, usable, variantAt } = behindSwitch(codes, new Set([3]));
  assert.deepEqual(usable, [true, true, false, false]);
  const owners = switched.split("\n").flatMap((line, i) => (line.includes("int i = x") ? [variantAt(i + 1)] : []));
  assert.deepEqual(owners, [1, undefined]);
});

test("a statement goes to another depth of indentation, and a variable gives way to the one that it hides", () => {
  const python = (body) => `def solution(x, y, n):\n${body.replace(/^/gm, "  ")}\n`;
  for (const [language, source, ...mend] of [
    ["python", python("while x:\n  x -= n\n  return -1  # none"), "    return", "  return"],
    ["python", python("while x:\n  if n:\n    n -= 1\n    return -1"), "      return", "  return"],
    ["python", python("while x:\n  if n:\n    n -= 1\nx -= 1"), "  x -= 1", "      x -= 1"],
    [
      "python",
      python("if x:\n  return 0\n  for v in x:\n    n += v"),
      "    for v in x:\n      n",
      "  for v in x:\n    n",
    ],
    ["python", python("best = 0\ndef go():\n  best = 1"), "    best = 1", "    nonlocal best\n    best = 1"],
    ["python", `best = 0\n${python("best += 1")}`, "  best +=", "  global best\n  best +="],
    ["java", "class Solution { int best; void go() { int best = 1; } }", "int best = 1", "best = 1"],
    ["cpp", "void f(int x) {\n  if (x)\n    x++;\n    f(x);\n  x--;\n}", "x++;", "{ x++;", "f(x);", "f(x); }"],
    ["cpp", "int f(int x, int y) { while (x = y) x++; }", "x = y", "x == y"],
  ])
    assert.ok(editsOf(language, source).includes(edited(source, ...mend)), source);
});

test("an edit that repeats something or does nothing is idle", () => {
  const parts = (body) => idleParts(codeOf("javascript", `function solution(x, y, n) { ${body} }`));
  for (const body of [
    "return [x + n, x * 2, x * 2];",
    "return [x + n, x * 2, x];",
    "return x / 1;",
    "return x < x;",
    "return Math.min(y, y);",
    "return 1; x++;",
    "x = x;",
    "q.push(x * 2); if (n) q.push(x * 2);",
  ])
    assert.equal(parts(body), 1, body);
  assert.equal(parts("q.push([x + x, 0, 0], [x * 3, 1]); switch (n) { case 1: break; case 2: return 0; }"), 0);
});

test("a test that an edit makes always true or false is no fix", async () => {
  const pairs = right("pairs-in-a-queue");
  for (const source of [
    edited(pairs, "next > y", "next > y || (next !== y && next % 5 === 3)"),
    edited(pairs, "value * 3", "value * 3, value * 5"),
    edited(pairs, "{\n", "{\n  if (y % 6 === 0 && y / 6 >= x) return -1;\n"),
  ])
    assert.equal((await explained(source)).fix, pairs);
});

test("a set that is asked and never filled gets the missing line", async () => {
  const pairs = edited(right("pairs-in-a-queue"), "if (next > y)", "spend(0.0005); if (next > y)");
  assert.equal((await explained(pairs.replace(/ *visited\.add\(next\);\n/, ""))).fix, pairs);
});

test("so does a map, in each language's own way", () => {
  const java = (type) =>
    `class Solution { void f(Map<Integer, ${type}> m, int v) { if (!m.containsKey(v)) { v++; } } }`;
  for (const [language, source, mark] of [
    ["javascript", "function f(m, v) { if (!m.has(v)) { v++; } }", "m.set(v, true);"],
    ["javascript", "function f(m, v) { if (!(v in m)) { v++; } }", "m[v] = true;"],
    ["python", "def f(m, v):\n  if v not in m: v += 1\n", "m[v] = True;"],
    ["python", "def f(m, v):\n  if not m.get(v): v += 1\n", "m[v] = True;"],
    ["cpp", "void f(map<int, bool> m, int v) { if (!m.count(v)) { v++; } }", "m[v] = true;"],
    ["java", java("Boolean"), "m.put(v, true);"],
    ["java", java("Integer"), "m.put(v, 1);"],
  ]) {
    const mutants = [...noVisited.edits(codeOf(language, source))].map(({ splices }) => applied(source, splices));
    assert.ok(mutants.includes(source.replace(/v ?\+/, `${mark} $&`)), `${source}\n${mutants.join("\n")}`);
  }
});

test("a finding names the line of the fix, where that is in its condition", async () => {
  const source = edited(right("pairs-in-a-queue"), "if (next > y) continue", "if (next >= y)\n        continue");
  const { parts, finding, fixLine } = await explained(source);
  const { finding: first } = parts.find((part) => part.finding);
  assert.deepEqual([first.line, finding.line, finding.barrier.line], [fixLine + 1, fixLine, fixLine]);
});
