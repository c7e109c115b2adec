import assert from "node:assert/strict";
import { test } from "node:test";
import { importsIn, rulesIn, violations } from "../tools/lint/layers.ts";
import { pythonFaults } from "../tools/lint/python.ts";
import { wideLines } from "../tools/lint/width.ts";

const rules = rulesIn(`| Folder | Job | May not import |
|---|---|---|
| \`low/\` | \`high/\` is no rule here | |
| \`high/\`, \`high/*/\` | | \`high/*/\` |
| \`top/\` | | \`low/\` |
`);
const found = (sources) =>
  violations(
    new Map(
      Object.entries(sources).map(([name, source]) => [
        `web/src/${name}`,
        importsIn(`web/src/${name}`, source, {
          "#either": { a: "./web/src/low/a.ts", default: "./web/src/high/b.ts" },
        }),
      ]),
    ),
    rules,
  ).map((line) => line.replaceAll("web/src/", ""));

test("imports that follow the table pass", () => {
  assert.deepEqual(found({ "high/b.ts": 'import "../low/a.ts"; import s from "./s.css?text"; import "lit";' }), []);
});

test("an import against the table is found in every spelling", () => {
  for (const source of [
    'import { b } from "../high/b.ts";',
    'import type {\n  B,\n} from "../high/b.ts";',
    'export * from "../high/b.ts";',
    'const b = () => import("../high/b.ts");',
    'require("../high/b.ts");',
    'import "#either";',
  ]) {
    assert.deepEqual(found({ "low/c.ts": source }), ["low/c.ts may not import high/b.ts"], source);
  }
});

test("a row's own bans, a neighbour under a star and a folder with no row are found", () => {
  const sources = {
    "top/a.ts": 'import "../low/a.ts"; import "../high/b.ts";',
    "high/one/a.ts": 'import "./b.ts"; import "../b.ts"; import "../two/c.ts";',
    "new/d.ts": "",
  };
  assert.deepEqual(found(sources), [
    "top/a.ts may not import low/a.ts",
    "high/one/a.ts may not import high/two/c.ts",
    "new/d.ts is in no row of the table",
  ]);
});

test("a line over 120 columns is found, but not in an example", () => {
  const text = `${"가".repeat(120)}\n${"a".repeat(121)}`;
  assert.deepEqual(wideLines("solver/a.go", text), ["solver/a.go:2 is over 120 columns"]);
  assert.deepEqual(wideLines("web/test/corpus/cap/a.py", text), []);
});

test("our Python needs types and ruff's format, and a sample does not", () => {
  assert.deepEqual(pythonFaults("web/a.py", "def f(a: int) -> int:\n    return a\n"), []);
  assert.match(pythonFaults("web/a.py", "def f(a): return  a").join(), /ANN001.*not formatted/);
  assert.deepEqual(pythonFaults("web/samples/a.py", "def f(a): return  a"), []);
});
