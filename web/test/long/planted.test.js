// `make planted` checks faults that nobody chose. An untrue finding or move, or a wrong fix, fails it, and so does a
// share below its floor. SEED and FAULTS choose other faults, and more of them for each program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diffArrays } from "diff";
import { checker } from "../support/checker.js";
import { answersIn, PROVING_CASES, printedBy } from "../support/own-tools.js";
import { faultsIn, movesKept, movesMade, programs, unmarked } from "../support/planted.js";
import { plainBfs } from "../support/programs.js";

const [SEED, FAULTS] = [Number(process.env.SEED ?? 1), Number(process.env.FAULTS ?? 3)];
const FLOORS = { "a finding": 0.95, "the right line": 0.7, "a fix": 0.6, "their moves": 0.6 };
const EXPECTED = PROVING_CASES.map((input) => String(plainBfs(...input)));
const shares = Object.fromEntries(Object.keys(FLOORS).map((name) => [name, []]));

function hasWholePath([x, y, n], made) {
  let level = [x];
  for (let left = plainBfs(x, y, n); left > 0; left--)
    level = level.flatMap((v) => [v + n, v * 2, v * 3].filter((next) => made.has(`${v} ${next}`)));
  return level.includes(y);
}

/** What is untrue of the finding, if anything. */
function flawIn({ code, move }, { input, expected, got }, made) {
  const [x, y, n] = input;
  if (got !== -1 && (expected < 0 || got < expected)) return code === "too-few" ? "" : "it returned too few";
  if (code !== (hasWholePath(input, made) ? "lost-count" : "missed-move")) return `the moves were ${[...made]}`;
  if (code === "lost-count") return "";
  const { op, from, to } = move;
  const [before, after] = [plainBfs(x, from, n), plainBfs(to, y, n)];
  const isOnPath = before >= 0 && after >= 0 && before + 1 + after === expected;
  const isMove = { add: from + n, double: from * 2, triple: from * 3 }[op] === to;
  return isMove && isOnPath && !made.has(`${from} ${to}`) ? "" : "that move is made, or on no shortest path";
}

const DRAWN = [
  [3, 14, 4],
  [2, 15, 2],
];

/** Holds the moves that `trace` gives, which are the edges of the drawing, against the program's own log. */
async function untrueMoves(check, program, planted, inputs) {
  // Two libraries take equal elements from a heap in different orders, so both runs get the same tie-break.
  const marked = planted.replace(/cost \S+ other\.cost/, "cost == other.cost ? value > other.value : $&");
  const flaws = [];
  for (const input of inputs) {
    const { moves, complete } = await check.trace(unmarked(marked), input);
    if (input === DRAWN[0]) shares["their moves"].push(!!moves);
    if (!moves || !complete) continue;
    const isMove = ({ op, from, to }, by = { add: input[2], double: 2, triple: 3 }[op]) =>
      (op === "add" ? [from + by, from - by] : [from * by, from / by, Math.floor(from / by)]).includes(to);
    const kept = moves.flatMap(({ from, to, kept }) => (kept ? `${from} ${to}` : [])).sort();
    const logged = movesKept(program, marked, input);
    if (!moves.every((move) => isMove(move)) || String(kept) !== String(logged))
      flaws.push(`${program.name} on ${input}: it kept ${logged}, and not ${kept}\n${unmarked(marked)}`);
  }
  return flaws;
}

/** The lines of the source that a fix changes, or adds a line before. */
function linesChanged(source, fix = source) {
  let line = 1;
  return diffArrays(source.split("\n"), fix.split("\n")).flatMap(({ added, removed, count }, i, all) => {
    const first = line;
    if (!added) line += count;
    if (added) return all[i - 1]?.removed ? [] : [first];
    return removed ? Array.from({ length: count }, (_, k) => first + k) : [];
  });
}

for (const language of new Set(programs.map((program) => program.language))) {
  test(language, async (t) => {
    const check = await checker();
    const flaws = [];
    for (const program of programs.filter((one) => one.language === language)) {
      // Most fixes give the program back.
      const proven = new Set();
      const isRight = (source) =>
        proven.has(source) ||
        (String(answersIn(printedBy(language, source, PROVING_CASES))) === String(EXPECTED) && proven.add(source));
      assert.ok(isRight(unmarked(program.marked)), program.name);
      flaws.push(...(await untrueMoves(check, program, program.marked, DRAWN)));
      for (const { kind, lines, marked } of faultsIn(program, FAULTS, SEED)) {
        const source = unmarked(marked);
        const result = await check(source, {});
        const { verdict, got, finding, cause, fix } = result;
        const name = `${program.name}, ${kind} on ${lines}`;
        const flaw = finding && flawIn(finding, result, movesMade(program, marked, result.input));
        if (flaw) flaws.push(`${name}: ${JSON.stringify(finding)} on ${result.input}, but ${flaw}\n${source}`);
        const failing = result.input?.[1] <= 100 ? [result.input] : [];
        flaws.push(...(await untrueMoves(check, program, marked, [DRAWN[0], ...failing])));
        if (fix && !isRight(fix)) flaws.push(`${name}: a wrong fix\n${fix}`);
        if (verdict === "pass") flaws.push(`${name}: it passes`);
        const named = [finding?.line, cause?.line, ...linesChanged(source, fix)];
        if (verdict === "wrong" && Number.isInteger(got)) shares["a finding"].push(!!finding);
        shares["the right line"].push(lines.some((line) => named.includes(line)));
        shares["a fix"].push(!!fix);
        const shown = [verdict, finding?.code, `lines ${named.filter(Boolean)}`, fix && "fix"].filter(Boolean);
        t.diagnostic(`${name}: ${shown.join(", ")}`);
      }
    }
    assert.deepEqual(flaws, []);
  });
}

for (const [name, floor] of Object.entries(FLOORS)) {
  test(`at least ${100 * floor}% get ${name}`, (t) => {
    const hits = shares[name].filter(Boolean).length;
    t.diagnostic(`${hits} of ${shares[name].length}`);
    assert.ok(hits >= floor * shares[name].length && hits > 0);
  });
}
