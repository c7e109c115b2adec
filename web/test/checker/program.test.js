// The typed tree: the same questions get the same answers in every language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, fromChecker, LANGUAGES } from "../support/source.js";

const { after, applied, before, blank, replace } = await fromChecker("program/splices.ts");
const { shifted } = await fromChecker("program/edits.ts");
const { isConstant } = await fromChecker("program/parts.ts");
const { variablesAt } = await fromChecker("program/scopes.ts");

/** One program in every language, so that the same questions must get the same answers. */
const PROGRAMS = {
  javascript: `// size.add(0)
const solution = (a: number, b: number, c: number) => {
  let size = 1_000;
  while (a < b) seen.add(table[a * 2], c);
  return size;
}`,
  python: `# size.add(0)
def solution(a: int, b: int, c: int):
  size = 1_000
  while a < b: seen.add(table[a * 2], c)
  return size`,
  cpp: `// size.add(0)
int solution(int a, int b, int c) {
  long size = 1'000LL;
  while (a < b) seen.add(table[a * 2], c);
  return size;
}`,
  java: `// size.add(0)
class Solution { public int solution(int a, int b, int c) {
  long size = 1_000L;
  while (a < b) seen.add(table[a * 2], c);
  return size;
} }`,
};
const texts = (nodes) => nodes.map(({ text }) => text);

for (const language of Object.keys(LANGUAGES)) {
  test(`${language}: the tree gives the solution, its calls, operators, subscripts and values`, () => {
    const code = codeOf(language, PROGRAMS[language]);
    const { parameters, body } = code.solution;
    assert.deepEqual(
      parameters.map((name) => code.inputOf(name)),
      ["x", "y", "n"],
    );
    assert.deepEqual(
      body.statements.map((statement) => [code.lineOf(statement), code.indentOf(statement)]),
      [3, 4, 5].map((line) => [line, "  "]),
    );
    const [call, another] = code.named("add");
    assert.deepEqual([texts([call.receiver, ...call.args]), another], [["seen", "table[a * 2]", "c"], undefined]);
    assert.ok(call.inside("loop") === body.statements[1] && call.inside("function") === code.solution);
    assert.deepEqual(
      code.binaries("<", "*").map(({ left, sign, right }) => left.text + sign + right.text),
      ["a<b", "a*2"],
    );
    assert.deepEqual(
      code.all("index").map(({ table, index }) => texts([table, index])),
      [["table", "a * 2"]],
    );
    assert.equal(code.valuesOf(body.statements[2].value)[0].number, 1000);
    assert.deepEqual(
      code.all("number").map(({ value }) => value),
      [1000, 2],
    );
  });

  test(`${language}: code that is cut anywhere still has a tree`, () => {
    const whole = PROGRAMS[language];
    for (let end = 0; end < whole.length; end++) {
      const code = codeOf(language, whole.slice(0, end));
      assert.ok(code.named("add").length <= 1 && code.all("index").length <= 1);
      assert.ok([undefined, "a"].includes(code.solution?.parameters[0].name));
    }
  });
}

/** The digit after each `v` says which variable it is, and is taken out before the source is read. */
for (const [language, marked] of [
  [
    "javascript",
    "let v1; function f(v2) { return v2 } { const v3 = 1; g(v3) } v1++; for (const v4 of a) v4; a.map((v5) => v5, v1)",
  ],
  ["javascript", "function f() { v1 = 1; { var v1 } return () => ({ v1 }) } v2; { const g = () => v3; let v3 }"],
  [
    "python",
    "v1 = 0\ndef f():\n  v2 = 1\n  def g(): v3 = v3 + 1\n  def h():\n    nonlocal v2\n    v2 += 1\n" +
      "  def k():\n    global v1\n    v1 = 2",
  ],
  ["python", "def f(v1):\n  a = [v2 for v2 in b]\n  for v1 in a: g(v0=v1)\n  return lambda v3: v3.v0"],
  [
    "cpp",
    "int v1; int f(int v2) { return v2; } int g() { v1++; int v3 = 1; for (int v4 : a) v4++; return v3 + p.v0; }",
  ],
  [
    "cpp",
    "int f(int v1) { vector<int> a(v1); pair<int, int> p{v1, 0}; { auto [v2, w] = p; } g([&](int v3) { v3++; }); }",
  ],
  ["java", "class A { int f(int v2) { this.v1 = v2; return a.v0; } int g() { v1++; int v3 = 0; return v3; } int v1; }"],
]) {
  test(`${language}: names are resolved in ${marked.slice(0, 40)}`, () => {
    const expected = marked.match(/(?<=\bv)[1-9]/g);
    const names = codeOf(language, marked.replace(/\bv\d/g, "v"))
      .all("name")
      .filter(({ name }) => name === "v");
    const firstPlaces = (list) => list.map((one) => list.indexOf(one));
    assert.deepEqual(firstPlaces(names.map(({ variable }) => variable)), firstPlaces(expected));
  });
}

test("a variable is x, y or n by what it gets, and not by its name", () => {
  const code = codeOf(
    "javascript",
    `let stride = 0;
    function go(x, goal, y) { return go(x + stride, goal, y + 1); }
    function solution(a, b, c) { stride = c; let n = a; n++; const copy = a; return go(a, b, 0); }`,
  );
  const inputs = code.variables.flatMap(({ name, declaration }) =>
    code.inputOf(declaration) ? `${name} ${code.inputOf(declaration)}` : [],
  );
  assert.deepEqual(inputs, ["stride n", "goal y", "a x", "b y", "c n", "copy x"]);
  const [inHelper] = code.binaries("+");
  assert.deepEqual(
    ["x", "y", "n"].map((input) => code.inputAt(input, inHelper)?.name),
    [undefined, "goal", "stride"],
  );
});

test("a place sees the variables that are declared by then, the inner ones hiding the outer", () => {
  const code = codeOf("cpp", "int a, b; int f(int b) { int c; { int d; } int e = here; int later; }");
  const seen = variablesAt(code.all("name").find(({ name }) => name === "here"));
  assert.deepEqual(
    seen.map(({ name, scope }) => `${name} ${scope.kind}`),
    ["a block", "b function", "f block", "c block"],
  );
});

test("valid code that a parser misreads is lowered as its language means it", () => {
  const kinds = (language, source) =>
    codeOf(language, source)
      .all("assignment", "call", "function")
      .map(({ kind, text }) => `${kind} ${text}`);
  assert.deepEqual(kinds("javascript", "if (a < b && c > (d)) [h[0], h.a] = [1, 2];"), [
    "assignment [h[0], h.a] = [1, 2]",
  ]);
  assert.deepEqual(kinds("javascript", "new Array<number>(y)"), ["call new Array<number>(y)"]);
  assert.deepEqual(kinds("cpp", "int f() { Node q{}; 큐.pop(); pair<int, int> p{x, 0}; }").slice(1), [
    "call 큐.pop()",
    "assignment p{x, 0}",
  ]);
});

test("what the program defines itself is none of the library's", () => {
  const stores = (language, source) => texts(codeOf(language, source).calls("stores"));
  assert.deepEqual(stores("python", "def add(v): seen.add(v)\nadd(1)\nheappush(h, 1)"), [
    "seen.add(v)",
    "heappush(h, 1)",
  ]);
  const code = codeOf("java", "class A { Queue<Integer> q; void add(int v) { q.add(v); } void f() { add(1); f(); } }");
  assert.deepEqual([texts(code.calls("stores")), texts(code.recursiveCalls)], [["q.add(v)"], ["f()"]]);
});

test("a constant is what javac would take for one", () => {
  const isOne = (test) =>
    isConstant(
      codeOf(
        "java",
        `class A { int f(final int p) { final int q = p; while (${test}); }
      static final boolean RUN = !A.OFF, OFF = 1 > 2, LOOP = LOOP; static boolean free = true; }`,
      ).all("loop")[0].condition,
    );
  assert.deepEqual(["true", "RUN", "!OFF && 1 == 1"].map(isOne), [true, true, true]);
  assert.deepEqual(["free", "p > 0", "q > 0", "RUN && f(1) > 0", "LOOP"].filter(isOne), []);
});

test("an expression is moved by 1 in its simplest spelling", () => {
  const lowered = (expression) => codeOf("python", `size = ${expression}`).all("assignment")[0].value;
  for (const [expression, by, result] of [
    ["99", 1, "100"],
    ["y", 1, "y + 1"],
    ["y - 1", 1, "y"],
    ["(y + 1)", -1, "y"],
    ["y + 1", 1, "y + 1 + 1"],
  ]) {
    assert.equal(shifted(lowered(expression), by), result);
  }
  assert.deepEqual(
    ["[0] * y", "[0] * (y)"].map((one) => shifted(lowered(one).right, 1)),
    ["(y + 1)", "y + 1"],
  );
  assert.deepEqual(
    ["10 ** 6", "-1"].map((one) => lowered(one).number),
    [1e6, -1],
  );
});

test("a line is added after a comment and never inside one, and a statement moves with those inside it", () => {
  const code = codeOf("javascript", "a(); /* one\ntwo */ // three\nb(1, /* four */ 2);\n");
  const [a, b] = code.root.statements;
  assert.equal(applied(code.source, [code.linesAfter(a, code.movedTo(b, a)), code.removal(b)]), code.source);
});

test("splices apply in any order, one inside another is left out, and a blank keeps its lines", () => {
  const span = { from: 2, to: 5 };
  const edits = [after(span, ")"), replace({ from: 4, to: 5 }, "?"), replace(span, "X"), before(span, "(")];
  assert.equal(applied("abc\ndef", edits), "ab(X)ef");
  assert.equal(applied("abc\ndef", [blank("abc\ndef", span, ";")]), "ab;\nef");
});
