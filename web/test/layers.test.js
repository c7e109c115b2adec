import assert from "node:assert/strict";
import { test } from "node:test";
import { importsIn, rulesIn, violations } from "../tools/lint/layers.ts";

const rules = rulesIn(
  "| Folder | Job | May import |\n|---|---|---|\n| `low/` | `high/` is no rule here | |\n| `high/`, `kit.ts` | | `low/` |\n",
);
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

test("a cycle within a folder, and a folder with no row, are found", () => {
  assert.deepEqual(
    found({ "low/a.ts": 'import type { C } from "./c.ts"', "low/c.ts": 'import("./a.ts")', "new/d.ts": "" }),
    ["new/d.ts is in no row of the table", "a cycle: low/a.ts → low/c.ts → low/a.ts"],
  );
});
