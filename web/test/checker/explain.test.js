import assert from "node:assert/strict";
import { test } from "node:test";
import { explained, FakeRunner } from "../support/fake-runner.js";
import { bfs, bfsWith, edited, sample } from "../support/programs.js";

const lineWith = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
/** Making that table takes a real device a millisecond, so it meets fewer cases. */
const withTable = (size, source = bfs) => edited(source, "y + 1);", `${size}); spend(1);`);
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
  ["bound", "bfs", withTable(1000000), "1000000", withTable(1000001)],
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

test("an edit that mends the failing input but not the program is a partial fix, and never the fix", async () => {
  const { cause, fix, partialFix } = await explained(edited(bfsWith("if (x === y) return -1;"), ", value * 3", ""));
  assert.deepEqual([cause.id, fix, partialFix.stillFails.testCase], ["same-value", undefined, [1, 3, 1, 1]]);
  assert.match(partialFix.source, /if \(x === y\) return 0;/);
});

test("two faults get one fix", async () => {
  const { fix } = await explained(withTable(1000000, bfsWith("if (x === y) return -1;")));
  assert.match(fix, /if \(x === y\) return 0;.*1000001/s);
});

test("with no evidence there is no cause, only what the run shows", async () => {
  const { cause, fix, finding } = await explained(edited(bfs, "value + n, ", ""));
  assert.deepEqual([cause, fix, finding.code, finding.move.op], [undefined, undefined, "missed-move", "add"]);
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

test("an edit that passes is offered, but gives no name that the runs do not bear out", async () => {
  const opening = (line) => edited(bfs, "{\n", `{\n  ${line}\n`);
  for (const shortcut of [
    "if (y > 20) if ((y - x) % n) return -1;",
    "if (y - x < 5) if (x < y) return 1;",
    "if (y > 999) if (y % 3 === 0) return -1;",
  ]) {
    const { cause, fix, fixLine } = await explained(opening(shortcut));
    assert.deepEqual([cause, fix, fixLine], [undefined, bfs, 2], shortcut);
  }
  for (const source of [
    opening("if (y > 5000) return -1;"),
    edited(bfs, "next > y ||", "next > y || seen[value] > 40 ||"),
  ]) {
    const { cause, fix } = await explained(source);
    assert.deepEqual([cause?.id, fix], ["cap", bfs], source);
  }
});

test("a table with a depth-first search's answers is not called one", async () => {
  const moves = "[v / 3, v / 2, v - n]";
  const table = `function solution(x, y, n) {
    const dp = { [x]: 0 };
    for (let v = x + 1; v <= y; v++) for (const u of ${moves}) if (u in dp) dp[v] = dp[u] + 1;
    return dp[y] ?? -1;
  }`;
  const search = `function solution(x, v, n) {
    if (v <= x || v % 1) return v === x ? 0 : -1;
    for (const u of ${moves}.reverse()) { const count = solution(x, u, n); if (count >= 0) return count + 1; }
    return -1;
  }`;
  const [ofTable, ofSearch] = [await explained(table), await explained(search)];
  assert.deepEqual([ofTable.testCase, ofTable.got], [ofSearch.testCase, ofSearch.got]);
  assert.deepEqual([ofTable.cause, ofSearch.cause.id], [undefined, "first-arrival"]);
});

test("of two habits, the one whose edit is enough is named, and no other before it", async () => {
  const backward = `function solution(x, y, n) {
    const queue = [[y, 0]];
    while (queue.length) { spend(0.001);
      const [now, count] = queue.shift();
      if (now === x) return count;
      for (const next of [now / 2, now / 3, now - n]) if (next >= x && next % 1 === 0) queue.push([next, count + 1]);
    }
    return -1;
  }`;
  // Values repeat on line 1 here too, but only the shift is slow.
  const repeats = "{ for (let i = 0; i < (y > 9e5) * 9999; i++) { const digit = i & 15; digit * 2; }\n";
  for (const [source, id, line] of [
    [backward, "no-visited", 6],
    [edited(sample("shift"), "{\n", repeats), "shift", 5],
  ]) {
    const { parts } = await explained(source);
    const named = parts.flatMap(({ cause }) => (cause ? `${cause.id} ${cause.line}` : []));
    assert.deepEqual(new Set(named), new Set([`${id} ${line}`]));
  }
});

test("a search with no bound gets one, and is not blamed on its shift", async () => {
  const source = edited(sample("shift"), "if (next <= y) ", "spend(0.001); ", "if (seen.has(value)) continue;", "");
  const { verdict, cause, fix } = await explained(source);
  assert.deepEqual([verdict, cause.id, cause.form], ["slow", "no-visited", "unbounded"]);
  assert.match(fix, /value > y \|\| \w+\.has\(value\)/);
});

test("a slow device gets the same explanation, and a program that is costly on any is not probed", async () => {
  const taking = (ms) => edited(sample("greedy"), "{\n", `{ spend(${ms});\n`);
  for (const slowness of [1, 20]) {
    const runner = () => Object.assign(new FakeRunner(), { slowness });
    const [cheap, costly] = [await explained(taking(10), runner()), await explained(taking(100), runner())];
    assert.deepEqual([cheap.cause?.id, costly.cause], ["greedy", undefined], `${slowness} times as slow`);
  }
});

test("a cold first call does not make a program costly", async () => {
  const source = edited(sample("greedy"), "{\n", "{ if (y === 4 && n === 3) spend(100);\n");
  assert.equal((await explained(source)).cause.id, "greedy");
});
