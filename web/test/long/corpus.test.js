// `make corpus` runs the examples for real. Any other verdict than the example's fails, undecided too, and so does
// a false cause, another fix, or a trace that ends otherwise.
// A cause or a fix can be missed when time runs out, down to the floors below.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { examples } from "../support/examples.js";
import { answersIn, PROVING_CASES, printedBy } from "../support/own-tools.js";
import { plainBfs } from "../support/programs.js";
import { LANGUAGES } from "../support/source.js";

const FLOORS = { "a finding": 50, "a true cause": 65, "the right line": 71, "a fix": 64 };

const EXPECTED = PROVING_CASES.map((input) => String(plainBfs(...input)));

test("every golden fix is right, by its language's own tools", () => {
  for (const { file, language, fix } of examples)
    if (fix) assert.deepEqual(answersIn(printedBy(language, fix, PROVING_CASES)), EXPECTED, file);
});

const shares = Object.fromEntries(Object.keys(FLOORS).map((name) => [name, []]));

for (const language of Object.keys(LANGUAGES)) {
  test(language, async (t) => {
    // One page serves them all, so that a runtime is fetched once.
    const check = await checker();
    const faults = [];
    for (const example of examples.filter((one) => one.language === language)) {
      const { verdict, input, got, finding, cause, fix, notes = [] } = await check(example.source, {});
      t.diagnostic(`${example.file}: ${[verdict, cause?.code, cause?.line, fix && "fix"].filter(Boolean).join(", ")}`);
      const fault = (text) => faults.push(`${example.file}: ${text}`);
      if (verdict !== example.verdict) fault(`the verdict is "${verdict}"`);
      if (example.input && `${input}: ${got}` !== `${example.input}: ${example.got}`) fault(`${got} for ${input}`);
      if (cause && !example.causes.includes(cause.code)) fault(`the cause "${cause.code}" is false`);
      if (fix && fix !== example.fix) fault(`another fix:\n${fix}`);
      const noted = notes.map(({ code, line }) => `${code} ${line}`).join(", ");
      if (noted !== (example.notes ?? "")) fault(`the notes are "${noted}"`);
      // Left-over state needs two calls, and a slow program has no result to compare.
      if (verdict !== "slow" && !example.causes.includes("state")) {
        const traced = await check.trace(example.source, input ?? [10, 40, 5]);
        const plain = verdict === "pass" ? 2 : got;
        if (!Object.is(traced.got, plain)) fault(`traced, it gives ${traced.got ?? traced.message} for ${plain}`);
        if (traced.steps.length === 0 && got !== undefined) fault("it has no steps");
      }
      if (Number.isInteger(got)) shares["a finding"].push([language, finding !== undefined]);
      if (example.verdict === "pass") continue;
      shares["a true cause"].push([language, example.causes.includes(cause?.code)]);
      shares["the right line"].push([
        language,
        [cause?.line, finding?.line].some((line) => example.lines.includes(line)),
      ]);
      if (example.fix) shares["a fix"].push([language, fix !== undefined]);
    }
    assert.deepEqual(faults, []);
  });
}

for (const [name, floor] of Object.entries(FLOORS)) {
  test(`at least ${floor} faulty programs get ${name}`, (t) => {
    const hits = (rows) => rows.filter(([, hit]) => hit).length;
    const share = (rows) => `${hits(rows)} of ${rows.length}`;
    const each = Object.keys(LANGUAGES).map((id) => `${id} ${share(shares[name].filter(([own]) => own === id))}`);
    t.diagnostic(`${share(shares[name])} (${each.join(", ")})`);
    assert.ok(hits(shares[name]) >= floor);
  });
}
