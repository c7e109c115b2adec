// Tidying what was pasted, and telling its language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../support/examples.js";
import { halfWritten } from "../support/half-written.js";
import { BLEMISHED, WRAPPED } from "../support/pastes.js";
import { takeAway } from "../support/programs.js";
import { fromChecker, LANGUAGES } from "../support/source.js";

const { languageOfPaste, readPaste } = await fromChecker("paste/paste.ts");
const { fill } = await fromChecker("languages/cpp/template.ts");
const { isTooLarge } = await fromChecker("paste/tidy.ts");

const CODE = "def solution(x, y, n):\n    return 1";
const tidy = (pasted, language = "python") => readPaste(pasted, language).code.source;
const fenced = (...blocks) => blocks.map((block) => `\`\`\`\n${block}\n\`\`\``).join("\n");

test("what surrounds pasted code is blanked, and each line keeps its number", () => {
  for (const [above, below] of [
    ["```python", "```"],
    ["제 풀이예요.\n~~~", "~~~\n왜 틀리죠?"],
    ["```\n2\n```\n```py", "```"],
    ["python\nCopy code", "복사"],
    ["Python 코드 복사\n1\n2", "Colored by Color Scripter\ncs"],
    ["#!/usr/bin/env python3", "출처: https://blog.example/1"],
    ["1 2", "```"],
    ["", "```"],
  ]) {
    const blank = (margin) => margin.replace(/.+/g, "");
    assert.equal(tidy(`${above}\n${CODE}\n${below}`), `${blank(above)}\n${CODE}\n${blank(below)}`);
  }
});

test("taking out an indent of the whole leaves the lines of a string or a comment as they are", () => {
  assert.equal(tidy('  a = """1\n  2\n3"""\n  b = 1'), 'a = """1\n  2\n3"""\nb = 1');
  assert.equal(tidy("  /* 1\n   2 */\n  a = `\n  `;", "javascript"), "/* 1\n   2 */\na = `\n  `;");
});

test("line endings, odd spaces and an indent of the whole make no difference", () => {
  for (const pasted of [
    CODE,
    `\ufeff${CODE}`,
    `${CODE}\tcs`,
    CODE.replace("\n", "\r\n"),
    CODE.replace("\n", "\r"),
    CODE.replaceAll(" ", "\u00a0"),
    CODE.replaceAll(" ", "\u3000"),
    CODE.replace("(", "\u200b("),
    CODE.replace(/^/gm, "  "),
  ]) {
    assert.equal(tidy(pasted), CODE, JSON.stringify(pasted));
  }
});

for (const [name, form] of Object.entries(WRAPPED)) {
  test(`${name}: every example comes out as it went in, and in its language`, () => {
    for (const { language, source } of examples) {
      const pasted = form(source);
      const { compact, code, removals } = readPaste(pasted, language);
      assert.deepEqual([compact.trimEnd(), languageOfPaste(pasted)], [source.trimEnd(), language]);
      assert.equal(code.source.split("\n").length, pasted.split("\n").length);
      assert.equal(removals.length > 0, pasted !== source);
    }
  });
}

test("strings, comments and numbers that belong to the code stay", () => {
  for (const source of [
    `${CODE}  # 1\u00a02\u200b\ntext = "\u3000\u200b"`,
    `"""\n${fenced("def solution(): pass")}\n"""\n${CODE}`,
    `"""\n1. BFS\n2. DP\n3\n4\n"""\n${CODE}`,
    `sizes = [\n1,\n2,\n3\n]\n${CODE}`,
    "1 def solution(x, y, n):\n3     return 1",
  ]) {
    assert.deepEqual([tidy(source), readPaste(source, "python").removals], [source, []]);
  }
});

test("of several blocks, the last solution is taken, with the imports before it and the helpers that it uses", () => {
  const last = "def solution(x, y, n):\n    return search(deque([x]))";
  const helper = "def search(queue):\n    return 1";
  const java = "import java.util.*;\nclass Solution { public int solution(int x, int y, int n) { return 1; } }";
  const pasted = fenced("from collections import deque\nqueue = deque([x])", CODE, last, helper, "import os", java);
  const { compact, leftOut, removals } = readPaste(pasted, "python");
  assert.equal(compact, `from collections import deque\n${last}\n${helper}`);
  assert.deepEqual(
    [leftOut.map(({ line }) => line), removals],
    [
      [3, 6, 7, 18, 21, 22],
      ["margin", "blocks"],
    ],
  );
  assert.deepEqual([languageOfPaste(pasted), readPaste(pasted, "java").compact], ["java", java]);
});

test("tidying does work that is linear in the text", () => {
  const workFor = (text) => {
    let work = 0;
    const counted = Object.entries({
      String: ["split", "includes", "replace", "trim"],
      Array: ["map", "join", "slice"],
    });
    const undo = counted.flatMap(([type, names]) =>
      names.map((name) => {
        const { prototype } = globalThis[type];
        const original = prototype[name];
        prototype[name] = function (...args) {
          const result = original.apply(this, args);
          work += 1 + (name === "slice" ? result : this).length;
          return result;
        };
        return () => (prototype[name] = original);
      }),
    );
    try {
      readPaste(text, languageOfPaste(text));
    } finally {
      for (const restore of undo) restore();
    }
    return work;
  };
  for (const piece of ["```\n", "```\nx\n", `\`\`\`\n${CODE}\n`, "1\n", "/*\n", "&lt;\n", "풀이\n", "> \n"])
    assert.ok(workFor(piece.repeat(6000)) < 3 * workFor(piece.repeat(3000)), piece);
});

test("the size limit counts bytes, and an oversized source keeps its language", () => {
  const sources = ["a".repeat(262_144), "a".repeat(262_145), "가".repeat(87_381), "가".repeat(87_382)];
  assert.deepEqual(sources.map(isTooLarge), [false, true, false, true]);
  const large = `${"# 가\n".repeat(60_000)}${CODE}`;
  assert.deepEqual([languageOfPaste(large), readPaste(large, "python").refusal.reason], ["python", "too-large"]);
});

test("the language of every sample and example is told, and tidying leaves it as it is", () => {
  const samples = Object.entries(LANGUAGES).flatMap(([language, { samples }]) =>
    Object.values(samples).map((source) => ({ language, source })),
  );
  for (const { language, source } of [...samples, ...examples])
    assert.deepEqual([languageOfPaste(source), tidy(source, language)], [language, source]);
});

test("the language is told with no definition and no imports, half-written, and blemished", () => {
  for (const { language, source } of examples) {
    const body = source.replace(/^.*\b(solution|def|import|include|using|package|class)\b.*\n/gm, "");
    // A few plain statements may be the same in C++ and Java.
    assert.match(languageOfPaste(body), RegExp(`^${/java$|cpp/.test(language) ? "(cpp|java)" : language}$`), body);
    for (const [, form] of Object.values(BLEMISHED))
      assert.equal(languageOfPaste(form(source)), language, form(source));
  }
  for (const language of Object.keys(LANGUAGES))
    for (const source of halfWritten(language, 12).filter((text) => text.split("\n").length > 6))
      assert.equal(languageOfPaste(source), language, source);
});

test("comments, bare functions and look-alikes do not mislead it", () => {
  for (const [language, source] of [
    ["javascript", ""],
    ["javascript", `/*\n${CODE}\n*/\nmodule.exports = () => 1;`],
    ["javascript", "function solution(x: number) {}\nend"],
    ["javascript", "functoin solution(x, y, n) {\n  let count = 0;\n  return count;\n}"],
    ["python", `"""\nfunction solution(x, y, n) {}\n"""\n${CODE}`],
    ["python", "solution = lambda x, y, n: 1"],
    ...["def\t", "", "ef ", "Def ", "def"].map((start) => ["python", CODE.replace("def ", start)]),
    ["python", "def solution x, y, n:\n    return 1"],
    ["cpp", "int solution(int x, int y, int n) { return 1; }"],
    ["cpp", "class Solution {\npublic:\n  int solution(int x, int y, int n) { return 1; }\n};"],
    ["java", "class Solution {\n  int solution(int x, int y, int n) { return 1; }\n}"],
    ["java", "public int solution(int x, int y, int n) { return 1; }"],
    ["java", "int solution(int x, int y, int n) {\n  int[] dp = new int[y];\n  return dp[0];\n}"],
    ["other", takeAway("bfs", "solution.go")],
    ["other", "import java.util.*\nclass Solution {\n    fun solution(x: Int, y: Int, n: Int): Int = 0\n}"],
    ["other", "using System;\npublic class Solution { public int solution(int x, int y, int n) { return 0; } }"],
    ["other", "def solution(x, y, n)\n  0\nend"],
  ]) {
    assert.equal(languageOfPaste(source), language, source);
  }
});

test("a learner's text is never taken for a blank to fill", () => {
  assert.equal(fill("__SOURCE__ __ID__ __FILE__", { SOURCE: "__ID__ $&", ID: "7" }), "__ID__ $& 7 __FILE__");
});
