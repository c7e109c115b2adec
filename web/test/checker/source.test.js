// Tidying what was pasted, and telling its language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../support/examples.js";
import { takeAway } from "../support/programs.js";
import { fromChecker, LANGUAGES } from "../support/source.js";

const { languageOfPaste } = await fromChecker("languages/index.ts");
const { fill } = await fromChecker("source/template.ts");
const { isTooLarge, tidy } = await fromChecker("source/tidy.ts");

const CODE = "def solution(x, y, n):\n    return 1";

test("what surrounds pasted code is blanked, and each line keeps its number", () => {
  for (const [above, below] of [
    ["```python", "```"],
    ["제 풀이예요.\n~~~", "~~~\n왜 틀리죠?"],
    ["```\n2\n```\n```py", "```"],
    ["python\nCopy code", "복사"],
    ["Python 코드 복사\n1\n2", "Colored by Color Scripter\ncs"],
    ["#!/usr/bin/env python3", "출처: https://blog.example/1"],
    ["", "```"],
  ]) {
    const blank = (margin) => margin.replace(/.+/g, "");
    assert.equal(tidy(`${above}\n${CODE}\n${below}`), `${blank(above)}\n${CODE}\n${blank(below)}`);
  }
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

test("the size limit counts bytes", () => {
  const sources = ["a".repeat(262_144), "a".repeat(262_145), "가".repeat(87_381), "가".repeat(87_382)];
  assert.deepEqual(sources.map(isTooLarge), [false, true, false, true]);
});

test("the language of every sample and example is told, and tidying leaves it as it is", () => {
  const samples = Object.entries(LANGUAGES).flatMap(([language, { samples }]) =>
    Object.values(samples).map((source) => ({ language, source })),
  );
  for (const { language, source } of [...samples, ...examples])
    assert.deepEqual([languageOfPaste(source), tidy(source)], [language, source]);
});

test("comments, bare functions and look-alikes do not mislead it", () => {
  for (const [language, source] of [
    ["javascript", ""],
    ["javascript", `/*\n${CODE}\n*/\nmodule.exports = () => 1;`],
    ["javascript", "function solution(x: number) {}\nend"],
    ["python", `"""\nfunction solution(x, y, n) {}\n"""\n${CODE}`],
    ["python", "solution = lambda x, y, n: 1"],
    ["cpp", "int solution(int x, int y, int n) { return 1; }"],
    ["cpp", "class Solution {\npublic:\n  int solution(int x, int y, int n) { return 1; }\n};"],
    ["java", "class Solution {\n  int solution(int x, int y, int n) { return 1; }\n}"],
    ["java", "public int solution(int x, int y, int n) { return 1; }"],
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
