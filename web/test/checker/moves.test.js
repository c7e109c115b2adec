// The moves that a trace sees, and the input to draw them on, on JavaScript with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { example } from "../support/examples.js";
import { explained, FakeRunner } from "../support/fake-runner.js";
import { edited, plainBfs } from "../support/programs.js";
import { codeOf, fromChecker, go } from "../support/source.js";

const { traceOf } = await fromChecker("explain/trace/retrace.ts");
const { Tracer } = await fromChecker("explain/trace/tracer.ts");

async function searchOf(source, input) {
  const tracer = await Tracer.open(go, new FakeRunner(), codeOf("javascript", source));
  return (await traceOf(tracer, await tracer.run([[...input, plainBfs(...input)]], { halts: true }))).search;
}
const SIGNS = { add: "+", double: "d", triple: "t" };
/** A move that was not kept is in brackets. */
const movesOf = async (...run) =>
  (await searchOf(...run))?.moves
    .map(({ from, op, to, deeds }) => `${deeds[1] ? "" : "("}${from}${SIGNS[op]}${to}${deeds[1] ? "" : ")"}`)
    .join(" ");

const queueWith = (body) => `function solution(x, y, n) {
  const queue = [[x, 0]], seen = new Set();
  const isNew = (value) => value <= y && !seen.has(value) && seen.add(value);
  for (const [v, count] of queue) {
    if (v === y) return count;
    ${body}
  }
  return -1;
}`;
const LISTED = queueWith("for (const w of [v + n, v * 2, v * 3]) if (isNew(w)) queue.push([w, count + 1]);");
const TABLE = `function solution(x, y, n) {
  const dp = Array(y * 6).fill(Infinity);
  dp[x] = 0;
  for (let i = x; i < y; i++) {
    dp[i + n] = Math.min(dp[i + n], dp[i] + 1);
    dp[i * 2] = Math.min(dp[i * 2], dp[i] + 1);
    dp[i * 3] = Math.min(dp[i * 3], dp[i] + 1);
  }
  return dp[y] < Infinity ? dp[y] : -1;
}`;

test("however a search spells its moves, each is there once, and of two equal results the first is kept", async () => {
  const pushed = (move) =>
    `if (${move} <= y && !seen.has(${move})) { seen.add(${move}); queue.push([${move}, count + 1]); }`;
  for (const source of [
    LISTED,
    queueWith(["v + n", "v * 2", "v * 3"].map(pushed).join("\n")),
    queueWith(
      "for (let i = 0; i < 3; i++) { const w = [v + n, v * 2, v * 3][i]; if (isNew(w)) queue.push([w, count + 1]); }",
    ),
  ])
    assert.equal(await movesOf(source, [2, 6, 2]), "2+4 (2d4) 2t6 (4+6) (4d8) (4t12)", source);
});

test("an operand that is a variable is read from the value at hand", async () => {
  const push = (value) => `if (isNew(${value})) queue.push([${value}, count + 1]);`;
  const factors = queueWith(`${push("v + n")}\nfor (const k of [2, 3]) ${push("k * v")}`);
  assert.equal(await movesOf(factors, [3, 7, 4]), "3+7 3d6 (3t9)");
  const terms = queueWith(`for (const d of [n, v, 2 * v]) ${push("v + d")}`);
  assert.equal(await movesOf(terms, [3, 7, 4]), "3d6 3+7 (3t9)");
});

test("with a move that the problem does not have, no move is shown, even where the input hides it", async () => {
  assert.equal(await movesOf(TABLE, [2, 3, 1]), "2+3 2d4 2t6");
  for (const [source, old, other] of [
    [LISTED, "v * 3", "v * 5"],
    [LISTED, "v * 2", "v * n"],
    [LISTED, "v * 2", "v + x"],
    [LISTED, "v + n", "v + 1"],
    [LISTED, "v + n", "v + n + 1"],
    [TABLE, "i * 3", "i * 5"],
    [TABLE, "i * 2", "i + x"],
    [TABLE, "i + n", "i + 1"],
    [TABLE, "i + n", "i + n + 1"],
  ])
    assert.equal(await movesOf(source.replaceAll(old, other), [2, 4, 2]), undefined, other);
});

test("a search that keeps moves both ways has no tree, and one that keeps fractions no moves", async () => {
  const bothWays = await searchOf(
    edited(LISTED, "v * 3]", "v * 3, v - n]", "value <= y", "value > 0 && value <= y"),
    [5, 20, 3],
  );
  assert.deepEqual(bothWays?.tree ?? [], []);
  const halving = edited(LISTED, "[[x, 0]]", "[[y, 0]]", "v === y", "v === x", "value <= y", "value >= x");
  assert.equal(await movesOf(edited(halving, "v + n, v * 2, v * 3", "v - n, v / 2, v / 3"), [2, 7, 5]), undefined);
});

test("a failure of one move gets a larger input, which goes wrong on the same line", async () => {
  const { testCase, finding, larger } = await explained(example("break-too-early"));
  assert.deepEqual([testCase, larger.testCase, larger.got], [[2, 4, 3, 1], [3, 12, 7, 2], -1]);
  assert.deepEqual([larger.finding.line, larger.finding.move.from], [finding.line, 6]);
  assert.equal((await explained(example("zero-is-falsy"))).larger, undefined);
});
