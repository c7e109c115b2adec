import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, fromChecker, LANGUAGES } from "../support/source.js";

const { after, applied, before, blank, replace } = await fromChecker("program/splices.ts");
const { numberIn, numbers, shifted } = await fromChecker("program/numbers.ts");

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
    const { names, statements, node } = code.solution;
    assert.deepEqual(names, ["a", "b", "c"]);
    assert.deepEqual(
      statements.map((statement) => [code.lineOf(statement), code.indentOf(statement)]),
      [3, 4, 5].map((line) => [line, "  "]),
    );
    const [call, another] = code.calls("add");
    assert.deepEqual([texts([call.receiver, ...call.args]), another], [["seen", "table[a * 2]", "c"], undefined]);
    assert.deepEqual([call.node.inside("any loop"), call.node.inside("any function")], [statements[1], node]);
    assert.deepEqual(
      code.binaries("<", "*").map(({ left, operator, right }) => texts([left, operator, right]).join("")),
      ["a<b", "a*2"],
    );
    assert.deepEqual(
      code.subscripts().map(({ array, index }) => texts([array, index])),
      [["table", "a * 2"]],
    );
    assert.deepEqual(code.valuesOf("size").map(numberIn), [1000]);
    assert.deepEqual(numbers(code).map(numberIn), [1000, 2]);
  });

  test(`${language}: code that is cut anywhere still has a tree`, () => {
    const whole = PROGRAMS[language];
    for (let end = 0; end < whole.length; end++) {
      const code = codeOf(language, whole.slice(0, end));
      assert.ok(code.calls("add").length <= 1 && code.subscripts().length <= 1);
      assert.ok([undefined, "a"].includes(code.solution?.names[0]));
    }
  });
}

test("an expression is moved by 1 in its simplest spelling", () => {
  for (const [expression, by, result] of [
    ["99", 1, "100"],
    ["y", 1, "y + 1"],
    ["y - 1", 1, "y"],
    ["(y + 1)", -1, "(y)"],
    ["y + 1", 1, "y + 1 + 1"],
  ]) {
    const code = codeOf("python", `size = ${expression}`);
    assert.equal(applied(code.source, [shifted(code.valuesOf("size")[0], by)]), `size = ${result}`);
  }
  const product = codeOf("python", "[0] * y");
  assert.equal(applied(product.source, [shifted(product.binaries("*")[0].right, 1)]), "[0] * (y + 1)");
  assert.deepEqual(numbers(codeOf("python", "10 ** 6")).map(numberIn), [1e6]);
});

test("edits apply in any order, one inside another is left out, and a blank keeps its lines", () => {
  const span = { from: 2, to: 5, text: "c\nd" };
  const edits = [after(span, ")"), replace({ from: 4, to: 5 }, "?"), replace(span, "X"), before(span, "(")];
  assert.equal(applied("abc\ndef", edits), "ab(X)ef");
  assert.equal(applied("abc\ndef", [blank(span, ";")]), "ab;\nef");
});
