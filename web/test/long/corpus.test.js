// `make corpus` runs the examples for real. Each must get just its verdict, approach, finding, cause, notes and fix,
// and a trace that ends as the plain call does.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { checker } from "../support/checker.js";
import { examples } from "../support/examples.js";
import { answersIn, PROVING_CASES, printedBy } from "../support/own-tools.js";
import { plainBfs } from "../support/programs.js";
import { LANGUAGES } from "../support/source.js";

function prove({ file, language }, source, cases) {
  const expected = cases.map((input) => String(plainBfs(...input)));
  assert.deepEqual(answersIn(printedBy(language, source, cases)), expected, file);
}

// This sweep on every case would take CPython up to ten minutes. So a fix that has it gets them all with a sweep that
// ends at y, and as it stands it gets the large ones and every fiftieth.
const SWEEP = "range(1, 1000001)";
const FEWER_CASES = PROVING_CASES.filter(([, y], i) => y > 1000 || i % 50 === 0);

test("every golden fix is right, by its language's own tools", () => {
  for (const example of examples.filter(({ fix }) => fix)) {
    prove(example, example.fix.replace(SWEEP, "range(1, y + 1)"), PROVING_CASES);
    if (example.fix.includes(SWEEP)) prove(example, example.fix, FEWER_CASES);
  }
});

const withLine = (found) => found && [found.code, found.line].filter(Boolean).join(" ");
const shares = { "an approach": [], "a finding": [], "a true cause": [], "the right line": [], "a fix": [] };
const searches = [];

for (const example of examples.toSorted((a, b) => a.language.localeCompare(b.language))) {
  test(example.file, async () => {
    const { source, language, causes, lines } = example;
    // This cause has one example in each language, which waits for a real time-out.
    const check = await checker({ hurriesVerdict: example.verdict === "slow" && !causes.includes("list-search") });
    const { verdict, input, got, approach, finding, cause, fix, notes } = await check(source, {});
    const allowed = example.verdict.split(" or ");
    assert.deepEqual(
      [verdict, approach?.code, withLine(finding), withLine(cause), notes?.map(withLine).join(", "), fix],
      [
        allowed.includes(verdict) ? verdict : example.verdict,
        example.approach,
        example.finding,
        example.cause,
        example.notes,
        example.fix,
      ],
    );
    const isRight = example.file.startsWith("right/");
    if (example.input) assert.equal(`${input}: ${got}`, `${example.input}: ${example.got}`);
    if (cause) assert.ok(causes.includes(cause.code), "the cause is false");
    // Left-over state needs two calls, and a slow program has no result to compare.
    if (verdict !== "slow" && !causes.includes("state")) {
      const traced = await check.trace(source, input ?? [10, 40, 5]);
      assert.equal(traced.got, isRight ? 2 : got, traced.message);
      assert.ok(traced.steps.length > 0 || got === undefined, "it has no steps");
    }
    if (!isRight && ["queue", "depth-first", "table"].includes(example.approach))
      searches.push((await check.trace(source, [3, 14, 4])).moves);
    if (Number.isInteger(got)) shares["a finding"].push([language, finding]);
    if (isRight) return;
    shares["an approach"].push([language, approach]);
    shares["a true cause"].push([language, cause]);
    shares["the right line"].push([language, [cause, finding].some((found) => lines.includes(found?.line))]);
    if (example.fix) shares["a fix"].push([language, fix]);
  });
}

test("the moves of four in five faulty searches and tables can be seen", () => {
  assert.ok(searches.filter(Boolean).length >= 0.8 * searches.length);
});

after(() => {
  const share = (rows) => `${rows.filter(([, hit]) => hit).length} of ${rows.length}`;
  for (const [name, rows] of Object.entries(shares)) {
    const each = Object.keys(LANGUAGES).map((id) => `${id} ${share(rows.filter(([own]) => own === id))}`);
    console.log(`Faulty programs with ${name}: ${share(rows)} (${each.join(", ")})`);
  }
});
