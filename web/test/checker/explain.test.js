import assert from "node:assert/strict";
import { test } from "node:test";
import { explained } from "../support/fake-runner.js";
import { bfs, bfsWith, edited, sample } from "../support/programs.js";

const lineWith = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
const unmarked = edited(
  sample("shift"),
  "if (seen.has(value)) continue;",
  "",
  "while (queue.length > 0) {\n    const [value, count] = queue.shift();",
  "for (const [value, count] of queue) { spend(0.003);",
);

for (const [id, strategy, source, place, fix] of [
  ["greedy", "greedy", sample("greedy")],
  ["first-arrival", "stack", sample("stack"), ".pop()", /stack\[head\+\+\]/],
  ["same-value", "bfs", bfsWith("if (x === y) return -1;"), "x === y", /if \(x === y\) return 0;/],
  ["bound", "bfs", edited(bfs, "next > y", "next >= y"), "next >= y", bfs],
  ["bound", "bfs", edited(bfs, "y + 1", "1000000"), "1000000", edited(bfs, "y + 1", "1000001")],
  ["count", "bfs", edited(bfs, "seen[value] - 1", "seen[value]"), undefined, /solution/],
  ["no-visited", "bfs-no-visited", unmarked, "value * 2"],
]) {
  test(`"${id}" is named, with its search${place ? ` and the line of ${place}` : ""}`, async () => {
    const report = await explained(source);
    assert.deepEqual([report.cause.id, report.cause.strategy], [id, strategy]);
    if (place) assert.equal(report.cause.line, lineWith(source, place));
    if (fix instanceof RegExp) assert.match(report.fix, fix);
    else assert.equal(report.fix, fix);
  });
}

test("a cause that the answers show is published before its fix is looked for", async () => {
  const { parts } = await explained(bfsWith("if (x === y) return -1;"));
  const told = parts.flatMap(({ cause, fix }) => (fix ? "the fix" : (cause?.id ?? [])));
  assert.deepEqual(told, ["same-value", "same-value", "the fix"]);
});

test("a repair that mends the failing input but not the program is never shown", async () => {
  const { cause, fix } = await explained(bfsWith('if (x === y) return -1; if (String(y) === "999993") return 0;'));
  assert.deepEqual([cause.id, fix], ["same-value", undefined]);
});

test("two faults get one fix", async () => {
  const { fix } = await explained(edited(bfsWith("if (x === y) return -1;"), "y + 1", "1000000"));
  assert.match(fix, /if \(x === y\) return 0;.*1000001/s);
});

test("with no evidence there is no cause, only the step that it missed", async () => {
  const { cause, fix, missed } = await explained(bfsWith("if (x === 2 && y === 14 && n === 1) return 9;"));
  assert.deepEqual([cause, fix], [undefined, undefined]);
  assert.deepEqual([missed[0], missed[1].testCase, missed[1].got], [[2, 7, 1, 2], [2, 14, 1, 3], 9]);
});

test("a time-out with nothing to count has no cause, and shows smaller inputs of its shape", async () => {
  const { verdict, testCase, cause, growth } = await explained(
    bfsWith("if (x > y / 2 && n === 1) spend((y - x) / 99);"),
  );
  assert.deepEqual([verdict, testCase[0], cause], ["slow", 500001, undefined]);
  assert.ok(growth.length >= 3);
  for (const [i, { testCase, ms }] of growth.entries()) {
    assert.ok(Math.abs(testCase[0] / testCase[1] - 0.5) < 0.02, `${testCase}`);
    assert.ok(ms > (growth[i - 1]?.ms ?? 0));
  }
});
