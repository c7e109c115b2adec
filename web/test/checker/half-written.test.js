// Everything that reads a source, on half-written code. long/half-written.test.js runs some of it too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generalEdits, lineOfCause } from "../support/edits.js";
import { halfWritten } from "../support/half-written.js";
import { codeOf, fromChecker, go, LANGUAGES, parsedJava } from "../support/source.js";

const { withCounters } = await fromChecker("run/counting.ts");
const { CAUSES, editsOfCause } = await fromChecker("explain/causes/index.ts");
const { adapted } = await fromChecker("languages/cpp/adapt.ts");
const { notesOnLibrary } = await fromChecker("languages/cpp/notes.ts");
const { leansOnLibraryWidths, widened } = await fromChecker("languages/cpp/widths.ts");
const { framed, outlineOf, withVariableDivisors } = await fromChecker("languages/java/frame.ts");
const { notesIn } = await fromChecker("languages/java/notes.ts");
const { toScript } = await fromChecker("languages/javascript/script.ts");
const { sitesOf } = await fromChecker("explain/trace/sites.ts");
const { idleParts } = await fromChecker("explain/fixes/idle.ts");
const { marksValues } = await fromChecker("explain/causes/no-visited.ts");
const { fuelled } = await fromChecker("explain/fixes/screen.ts");
const { Unusable } = await fromChecker("report/outcome.ts");

const FAILURES = [
  { verdict: "wrong", got: undefined, gotText: "undefined", testCase: [1, 2, 1, 1] },
  { verdict: "crash", error: "out-of-range", line: 5, testCase: [2, 5, 4, -1] },
];
const limits = go.limits();
const lineCount = (text) => text.split("\n").length;

/** What each language's compiler makes of the source before anything runs. */
const PREPARED = {
  javascript(code) {
    try {
      return toScript(code).script;
    } catch (error) {
      if (error instanceof Unusable) return code.source;
      throw error;
    }
  },
  java(code) {
    const parsed = parsedJava(code.source);
    notesIn(code);
    const whole = framed(withVariableDivisors(code));
    // The class around a bare method closes on a line of its own.
    return outlineOf(parsed).isBare ? whole.slice(0, -2) : whole;
  },
  async cpp(code) {
    leansOnLibraryWidths(code);
    await notesOnLibrary(code, async () => []);
    const clash = { isError: true, line: 1, column: 1, message: "reference to 'dp' is ambiguous [-Wvla]" };
    return adapted(code.with(widened(code)), [clash]).source;
  },
};

for (const language of Object.keys(LANGUAGES)) {
  test(`${language}: nothing throws, and every line that is named is in the source`, async () => {
    const sources = halfWritten(language, 30);
    for (const source of sources) {
      const code = codeOf(language, source);
      const { counted, counters } = withCounters(code, limits);
      for (const cause of Object.values(CAUSES)) cause.isRuledOut?.(code);
      for (const read of [sitesOf, idleParts, marksValues, fuelled, code.language.stepCalls]) read?.(code);
      const lines = [
        ...generalEdits(code).map(({ at }) => code.lineOf(at)),
        ...counters.map(({ line }) => line),
        ...Object.keys(CAUSES).flatMap((id) => [
          lineOfCause(id, code) ?? 1,
          ...FAILURES.flatMap((failure) =>
            editsOfCause(id, code, failure, { line: 5 }).map(({ at }) => code.lineOf(at)),
          ),
        ]),
      ];
      assert.ok(
        lines.every((line) => line >= 1 && line <= lineCount(source)),
        source,
      );
      const prepared = (await PREPARED[language]?.(codeOf(language, counted))) ?? counted;
      assert.equal(lineCount(prepared), lineCount(source), source);
    }
  });
}
