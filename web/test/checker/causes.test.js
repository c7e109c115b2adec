// Each cause on its examples in ../corpus, as text. Nothing is run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lineOfCause } from "../support/edits.js";
import { examples } from "../support/examples.js";
import { plainBfs } from "../support/programs.js";
import { codeOf, fromChecker, go } from "../support/source.js";

const { withCounters } = await fromChecker("run/counting.ts");
const { CAUSES, editsOfCause } = await fromChecker("explain/causes/index.ts");
const { applied } = await fromChecker("program/splices.ts");

/** What the cause's edits make of the source, when a run has pointed at that line. */
function mutants(id, source, { language, verdict, error, got, input = [1, 2, 1] }, line) {
  const failure = { verdict, error, line, got: Number(got), gotText: got, testCase: [...input, plainBfs(...input)] };
  const code = codeOf(language, source);
  return editsOfCause(id, code, failure, { line }).map(({ at, splices }) => ({
    source: applied(source, splices),
    line: code.lineOf(at),
  }));
}

test("every cause has examples, and a fix among them if it has edits", () => {
  assert.deepEqual(new Set(examples.flatMap(({ causes }) => causes)), new Set(Object.keys(CAUSES)));
  const fixed = examples.flatMap(({ causes, fix }) => (fix ? causes : []));
  assert.deepEqual(new Set(fixed), new Set(Object.keys(CAUSES).filter((id) => CAUSES[id].edits)));
});

test("an overflow is not put down to the largest integer in a program that names none", () => {
  const isRuledOut = (start) =>
    CAUSES.overflow.isRuledOut(codeOf("cpp", `int solution(int x, int y, int n) { for (x = ${start};;) x += n; }`));
  assert.deepEqual(["1", "INT_MAX", "0x7fffffff", "numeric_limits<int>::max()"].map(isRuledOut), [
    true,
    false,
    false,
    false,
  ]);
});

for (const example of examples.filter(({ causes, by }) => causes.length > 0 && !by)) {
  const { file, language, source, causes, lines, fix } = example;
  const [id] = causes;
  const code = codeOf(language, source);

  if (fix) {
    test(`${file}: an edit of a marked line makes its fix`, () => {
      const from = (text) => causes.flatMap((one) => lines.flatMap((line) => mutants(one, text, example, line)));
      const first = from(source).filter(({ line }) => lines.includes(line));
      const second = causes.length > 1 ? first.flatMap((mutant) => from(mutant.source)) : [];
      assert.ok([...first, ...second].some((mutant) => mutant.source === fix));
    });
  }

  if (CAUSES[id].en.counted) {
    test(`${file}: a marked line is counted, and every line keeps its number`, () => {
      const { counted, counters } = withCounters(code, go.limits());
      assert.ok(counters.some(({ habit, line }) => habit === id && lines.includes(line)));
      const plain = (text) => text.replace(/minops\w+\(\d+, |[ )]/g, "");
      assert.equal(plain(counted), plain(source));
    });
  }

  // Outside Java, a global is not the only place where state can be left, so only a fix gives its line.
  if (CAUSES[id].place && (id !== "state" || language === "java")) {
    test(`${file}: its place is a marked line`, () => {
      assert.ok(lines.includes(lineOfCause(id, code)), `line ${lineOfCause(id, code)} of ${lines}`);
    });
  }
}

test("a loop over the moves is no bound on x or y, and a loop over the values is", () => {
  const count = (language, source) => mutants("bound", source, { language, verdict: "wrong" }).length;
  const python = (range) => count("python", `def solution(x, y, n):\n    for i in range(${range}): pass`);
  const javascript = (head) => count("javascript", `function solution(x, y, n) { for (let ${head}; i++); }`);
  const cpp = (head) => count("cpp", `int solution(int x, int y, int n) { for (int ${head}; i++) {} }`);
  assert.deepEqual([python("1, 3"), python("2, y + 1")], [0, 4]);
  for (const loop of [javascript, cpp]) assert.deepEqual([loop("i = 1; i < 2"), loop("i = 2; i < y + 1")], [0, 3]);
});
