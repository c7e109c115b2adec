// A comment or a variable's name changes nothing that the checker makes of a program. SEED chooses other disguises.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needs } from "../support/commands.js";
import { commented, renamed, undisguised, wordsIn } from "../support/disguise.js";
import { generalEdits } from "../support/edits.js";
import { example, examples } from "../support/examples.js";
import { answersIn, casesUpTo, printedBy } from "../support/own-tools.js";
import { programs, unmarked } from "../support/planted.js";
import { edited, generator, plainBfs } from "../support/programs.js";
import { codeOf, fromChecker, go, LANGUAGES } from "../support/source.js";

const { CAUSES, editsOfCause } = await fromChecker("explain/causes/index.ts");
const { marksValues } = await fromChecker("explain/causes/no-visited.ts");
const { idleParts } = await fromChecker("explain/fixes/idle.ts");
const { everywhere } = await fromChecker("explain/fixes/mutators.ts");
const { fuelled } = await fromChecker("explain/fixes/screen.ts");
const { describe, sitesOf } = await fromChecker("explain/trace/sites.ts");
const { languageOfPaste } = await fromChecker("paste/paste.ts");
const { applied, wrapped } = await fromChecker("program/splices.ts");
const { withCounters } = await fromChecker("run/counting.ts");

const SEED = Number(process.env.SEED ?? 1);
const FAILURE = { verdict: "wrong", got: 0, gotText: "0", testCase: [2, 5, 4, -1] };
/** A name that an edit brings in depends on which names are free. */
const FRESH = /^(seen|visited|expanded|size|width|head|.+Head)2?$/;

/** All that is worked out of a program without running it, as lines of text. */
function readingOf(language, source, originals) {
  const code = codeOf(language, source);
  const rename = (word) => (originals?.get(word) ?? word).replace(FRESH, "fresh");
  // An edit may ask a container for its size, which is no variable of that name.
  const apart = (text) => text.replace(/\.size(?=\(\)| > 0)/g, ".itsSize");
  // Only in Python does the start of a line matter.
  const plain = (text) => undisguised(apart(text), rename).replace(/^ +/gm, language === "python" ? "$&" : "");
  const site = (one) =>
    [one.node, ...one.parts].map(({ text }) => plain(text).replace(/\s/g, "")) + JSON.stringify(describe(code, one));
  const general = generalEdits(code);
  const edits = [
    ...Object.keys(CAUSES).flatMap((id) => editsOfCause(id, code, FAILURE)),
    ...general,
    ...everywhere(general),
  ];
  return [
    languageOfPaste(source),
    `${idleParts(code)} ${marksValues(code)}`,
    ...Object.entries(CAUSES).map(([id, cause]) => `${id} ${cause.isRuledOut?.(code)}`),
    plain(withCounters(code, go.limits()).counted),
    plain(fuelled(code)).replace(/\s+/g, " "),
    ...sitesOf(code).map(site),
    ...edits.map(({ name, cost, splices }) => `${name} ${cost}\n${plain(applied(source, splices))}`),
  ];
}

for (const language of Object.keys(LANGUAGES)) {
  test(`${language}: comments and other names change no language, site or edit`, () => {
    const pick = generator(SEED);
    for (const { file, source } of examples.filter((one) => one.language === language)) {
      const expected = readingOf(language, source);
      const other = renamed(language, source, pick, wordsIn(expected.join()));
      const disguised = commented(language, other.source, pick);
      const found = readingOf(language, disguised, other.originals);
      const at = expected.findIndex((line, i) => line !== found[i]);
      assert.equal(found[at], expected[at], `${file}, as\n${disguised}\n\nhas\n${found[at]}\n\nfor\n${expected[at]}`);
      assert.ok(found.length === expected.length && other.originals.size >= 3, file);
    }
  });
}

test("by its language's own tools, a disguised program is still right", needs("javac"), () => {
  const [pick, cases] = [generator(SEED), casesUpTo(6)];
  for (const { language, marked } of programs) {
    const source = commented(language, renamed(language, unmarked(marked), pick).source, pick);
    assert.deepEqual(
      answersIn(printedBy(language, source, cases)),
      cases.map((input) => String(plainBfs(...input))),
      source,
    );
  }
});

const PYTHON = example("first-depth-kept");
const mutants = (id, code) => editsOfCause(id, code, FAILURE).map(({ splices }) => applied(code.source, splices));

test("a comment is no code", () => {
  assert.equal(languageOfPaste(`# +n/*2/*3\n${PYTHON}`), "python");
  const python = (comment) => codeOf("python", `# ${comment}\n${PYTHON}`);
  assert.match(
    mutants("first-arrival", python("from collections import deque"))[0],
    /^from collections import deque$/m,
  );
  assert.equal(marksValues(codeOf("python", `${example("a-bfs-with-no-visited-set")}# visited[v] = True`)), false);
  const [loop] = codeOf("cpp", "int f() { for (int i = 0 /* ; */; i < 3; i++) {} }").all("loop");
  assert.equal(loop.condition.text, "i < 3");
});

test("a variable named min is no function of the library's", () => {
  const minimums = (line) => codeOf("python", `def solution(x, y, n):\n  ${line}\n  min(x, y)`).calls("minimises");
  assert.deepEqual([minimums("min = max").length, minimums("pass").length], [0, 1]);
});

test("Java's variables may have the names of a module's words", () => {
  for (const name of ["to", "with", "uses", "exports", "requires"]) {
    const code = codeOf("java", example("a-variable-named-to").replace(/\bto\b/g, name));
    assert.ok(sitesOf(code).some(({ kind, node }) => kind === "keeps" && node.text === name));
    assert.ok(wrapped(code.source, code.language.stepCalls(code)).includes(`minopsShow("${name}"`));
  }
});

test("a global that no call changes is not reset, and one that is gets its own values again", () => {
  const source = example("a-constant-table-beside-it");
  assert.doesNotMatch(mutants("state", codeOf("cpp", source)).join(), /cell : factors/);
  const changing = codeOf("cpp", edited(source, "q.pop();", "q.pop(); factors[0]++;"));
  assert.match(mutants("state", changing).at(-1), /factors\[0\] = 2;\s+factors\[1\] = 3;/);
});
