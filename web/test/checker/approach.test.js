// The approach, the faults behind a first one, the test of advice, and the count that spares a time-out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { example } from "../support/examples.js";
import { explained, FakeRunner, investigated } from "../support/fake-runner.js";
import { bfs, bfsWith, edited, sample, takeAway } from "../support/programs.js";
import { codeOf, fromChecker, go } from "../support/source.js";

const { doesHarm } = await fromChecker("explain/fixes/advice.ts");
const { editsOfCause } = await fromChecker("explain/causes/index.ts");
const { isApproachAtFault } = await fromChecker("report/report.ts");

const everyPath = `function solution(x, y, n) {
  let best = -1;
  function dive(value, count) { spend(0.001);
    if (value === y && (best < 0 || count < best)) best = count;
    if (value >= y) return;
    dive(value + n, count + 1);
    dive(value * 2, count + 1);
    dive(value * 3, count + 1);
  }
  dive(x, 0);
  return best;
}`;
const withMarks = edited(
  everyPath,
  "let",
  "const seen = new Set(); let",
  "y) return;",
  "y || seen.has(value)) return;\n    seen.add(value);",
);
const unmarked = `function solution(x, y, n) {
  const queue = [[x, 0]];
  for (const [value, count] of queue) { spend(0.001);
    if (value === y) return count;
    for (const next of [value + n, value * 2, value * 3]) if (next <= y) queue.push([next, count + 1]);
  }
  return -1;
}`;

test("an approach that cannot work is the trouble, and gets no edit that leads nowhere", async () => {
  for (const [source, code, ...flaws] of [
    [everyPath, "depth-first", "repeats", "long-way"],
    [withMarks, "depth-first", "long-way"],
    [sample("greedy"), "one-path", "fork"],
    [example("never-mixes"), "no-search", "unmixed"],
  ]) {
    const report = await explained(source);
    assert.deepEqual(
      [report.approach.code, report.approach.flaws.map((flaw) => flaw.code), report.fix, report.partialFix],
      [code, flaws, undefined, undefined],
    );
    assert.ok(isApproachAtFault(report));
  }
});

test("a proven fix wins over another approach", async () => {
  const report = await explained(sample("stack"));
  assert.deepEqual([report.approach.code, report.cause.id], ["depth-first", "first-arrival"]);
  assert.ok(report.fix && !isApproachAtFault(report));
});

test("the approach is published before any fix is tried, whatever the source calls things", async () => {
  const misnamed = edited(bfs, "next > y", "next >= y").replaceAll("queue", "stack");
  const table = edited(takeAway("dp", "solution.js"), "{\n", "{ if (x === y) return -1;\n");
  for (const [source, code] of [
    [misnamed, "queue"],
    [table, "table"],
  ]) {
    const { parts } = await explained(source);
    const first = parts.find((part) => part.approach || part.fix || part.partialFix);
    assert.deepEqual([first.approach.code, first.approach.isSound], [code, true]);
  }
});

test("a search that a fault cuts short is not called greedy, and one out of sight is not called none", async () => {
  const cutShort = await explained(edited(bfs, "queue.push(next);", "queue.push(next); break;"));
  assert.deepEqual([cutShort.approach.code, !!cutShort.fix], ["queue", true]);
  assert.equal((await explained(example("a-mask-one-bit-short"))).approach, undefined);
});

test("the faults behind x = y come in the order to mend them, on the learner's lines", async () => {
  const { cause, behind, fix } = await explained(edited(unmarked, "{\n", "{\n  if (x === y) return -1;\n"));
  assert.deepEqual(
    [cause.id, ...behind.map(({ cause }) => `${cause.id} ${cause.line}`)],
    ["same-value", "no-visited 6"],
  );
  assert.equal((await investigated(fix)).verdict, "pass");
  const unmendable = await explained(edited(bfsWith("if (x === y) return -1;"), ", value * 3", ""));
  const [{ testCase, finding }] = unmendable.behind;
  assert.deepEqual([testCase, finding.move.op], [[1, 3, 1, 1], "triple"]);
});

test("a queue that counts the values it takes is told so, and one that is off by one is not", async () => {
  const counting = edited(bfs, "seen[value] - 1", "head");
  const forms = [];
  for (const source of [counting, edited(bfs, "seen[value] - 1", "seen[value]")]) {
    const { cause } = await explained(source);
    forms.push([cause.id, cause.form === "trace"]);
  }
  assert.deepEqual(forms, [
    ["count", true],
    ["count", false],
  ]);
});

test("marks are advised for a queue, and not where they would keep a longer way", async () => {
  const stacking = edited(
    unmarked,
    "for (const [value, count] of queue) {",
    "let best = -1;\n  for (let last; (last = queue.splice(-1)[0]); ) {\n    const [value, count] = last;",
    "return count",
    "best = best < 0 ? count : Math.min(best, count)",
    "return -1",
    "return best",
  );
  const harms = [];
  for (const source of [unmarked, stacking]) {
    const code = codeOf("javascript", source);
    harms.push(await doesHarm(go, new FakeRunner(), code, editsOfCause("no-visited", code, { verdict: "slow" })));
  }
  assert.deepEqual(harms, [false, true]);
  const { cause, fix } = await explained(stacking);
  assert.deepEqual([cause.id, cause.isAdvised, fix], ["no-visited", false, undefined]);
  const popping = await explained(edited(example("every-path-with-a-stack"), "pop();", "pop(); spend(0.001);"));
  assert.deepEqual([popping.cause.form, popping.fix.includes("pop()")], ["stack", false]);
});

test("a search that repeats itself is stopped by a count, long before its time is up", async () => {
  const levels = `function solution(x, y, n) {
  for (let level = new Set([x]), count = 0; level.size > 0; count++) {
    if (level.has(y)) return count;
    spend(level.size / 1000);
    level = new Set([...level].flatMap((v) => [v + n, v * 2, v * 3]).filter((v) => v <= y));
  }
  return -1;
}`;
  for (const [source, y] of [
    [everyPath, 9996],
    [levels, 999_996],
  ]) {
    const runner = new FakeRunner();
    const { verdict, testCase, outgrew } = await investigated(source, { runner });
    assert.deepEqual([verdict, testCase[1]], ["slow", y]);
    assert.ok(outgrew[1].moves > 4 * outgrew[0].moves);
    assert.ok(runner.time < runner.callLimitMs, `${runner.time} ms`);
  }
});

test("a program that repeats itself on small inputs alone is not stopped", async () => {
  const small = edited(unmarked, "solution", "onSmallInputs");
  const hybrid = `${bfsWith("if (y > 100 && y < 500 && x === 5 && n === 5) return onSmallInputs(x, y, n);")}\n${small}`;
  assert.equal((await investigated(hybrid)).verdict, "pass");
});
