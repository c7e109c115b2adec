// `make corpus`. A missed cause only lowers a share; a false one, or a fix that is wrong, fails.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { transform } from "sucrase";
import { programs } from "../corpus/programs.js";
import { open, typeCode } from "../support/browser.js";
import { checker } from "../support/checker.js";
import { folderWith, run } from "../support/commands.js";
import { runOnJudge } from "../support/judge.js";
import { plainBfs } from "../support/programs.js";

const range = (last) => Array.from({ length: last }, (_, i) => i + 1);
const CASES = [
  ...range(24).flatMap((y) => range(y).flatMap((x) => range(y - 1).map((n) => [x, y, n]))),
  ...[
    [1, 1e6, 1],
    [1, 1e6, 999_999],
    [500_001, 1e6, 1],
    [1, 65_536, 999],
    [2, 999_999, 4],
    [1e6, 1e6, 1],
  ],
];
const EXPECTED = CASES.map((input) => String(plainBfs(...input)));

/** Each runs a fix in the language's own tools, outside the page, and prints "@ answer" for each case. */
const TOOLS = {
  javascript: (code) => [
    {
      "fix.cjs": `${transform(code, { transforms: ["typescript", "imports"] }).code}\nfor (const input of ${JSON.stringify(CASES)}) console.log("\\n@", solution(...input));`,
    },
    ["node", "fix.cjs"],
  ],
  python: (code) => [
    {
      "fix.py": code,
      "run.py": `from fix import solution\nfor case in ${JSON.stringify(CASES)}: print("\\n@", solution(*case))`,
    },
    ["python3", "run.py"],
  ],
  cpp: (code) => [
    {
      "fix.cpp": `#define main theirs\n${code}\n#undef main\n#include <cstdio>\nint cases[][3] = {${CASES.map((input) => `{${input}}`)}};
        int main() { for (auto& c : cases) printf("\\n@ %d\\n", (int)solution(c[0], c[1], c[2])); }`,
    },
    ["g++", "-O1", "-D_GLIBCXX_ASSERTIONS", "fix.cpp", "-o", "fix"],
    ["./fix"],
  ],
};

function answersOf(language, fix) {
  const [files, ...commands] = TOOLS[language](fix);
  const folder = folderWith(files);
  const printed = commands.map(([command, ...args]) => run(folder, command, args)).at(-1);
  return Array.from(printed.matchAll(/^@ (.*)$/gm), (match) => match[1]);
}

async function viaJudge(source) {
  const page = await open("?view=check");
  await typeCode(page, source);
  await page
    .locator("[name=output]")
    .fill(runOnJudge("java", await page.locator(".route textarea[readonly]").inputValue()));
  const result = await page.locator(".report").evaluate((report) => {
    const named = report.querySelector("[data-mistake]");
    const line = Number(/Line (\d+)/.exec(named?.textContent)?.[1]);
    return {
      verdict: report.dataset.verdict,
      complete: true,
      cause: named ? { code: named.dataset.mistake, line } : undefined,
    };
  });
  await page.close();
  return result;
}

const LANGUAGES = ["javascript", "python", "cpp", "java"];
const shares = { "a true cause": [], "the right line": [], "a fix": [] };

for (const language of LANGUAGES) {
  test(language, async (t) => {
    // One page serves them all, so that a runtime is fetched once.
    const check = language === "java" ? viaJudge : await checker();
    const faults = [];
    for (const { name, source, causes, lines, mendable } of programs.filter((one) => one.language === language)) {
      const started = performance.now();
      const { verdict, complete, cause, fix } = await check(source, {});
      const seconds = ((performance.now() - started) / 1000).toFixed(0);
      t.diagnostic(
        `${name}: ${[verdict, cause?.code, cause?.line, fix && "fix", `${seconds} s`].filter(Boolean).join(", ")}`,
      );
      if (cause && !causes.includes(cause.code)) faults.push(`${name}: the cause "${cause.code}" is false`);
      if (complete && (verdict === "pass") !== (causes[0] === "right")) faults.push(`${name}: "${verdict}" is false`);
      if (fix && String(answersOf(language, fix)) !== String(EXPECTED)) faults.push(`${name}: the fix is wrong`);
      if (causes[0] === "right") continue;
      shares["a true cause"].push([language, causes.includes(cause?.code)]);
      shares["the right line"].push([language, lines.includes(cause?.line)]);
      if (mendable && language !== "java") shares["a fix"].push([language, fix !== undefined]);
    }
    assert.deepEqual(faults, []);
  });
}

after(() => {
  const share = (rows) => `${rows.filter(([, hit]) => hit).length} of ${rows.length}`;
  for (const [name, rows] of Object.entries(shares)) {
    const each = LANGUAGES.map((language) => `${language} ${share(rows.filter(([own]) => own === language))}`);
    console.log(`With ${name}: ${share(rows)} (${each.join(", ")})`);
  }
});
