// Half-written, badly pasted and runaway code, with each language's real compiler.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "../support/checker.js";
import { BLEMISHED, WRAPPED } from "../support/pastes.js";
import { edited, takeAway } from "../support/programs.js";

const REST = "  if (x > y) {\n    a[0] = -1;\n  }\n  return a[0];\n}\n";
/** Each is wrong for x = 1, y = 2, n = 1, and has its `if` on line 3. */
const PROGRAMS = {
  javascript: `function solution(x, y, n) {\n  let a = [7];\n${REST}`,
  python: "def solution(x, y, n):\n    a = [7]\n    if x > y:\n        a[0] = -1\n    return a[0]\n",
  cpp: `int solution(int x, int y, int n) {\n  int a[] = {7};\n${REST}`,
  java: `public int solution(int x, int y, int n) {\n  int[] a = {7};\n${REST}`,
};

/** The old text, the new, the line, and the sentence. */
const WITH_BRACES = [
  ["  }\n", "\n", 3, /^The `{` on line 3 is never closed/],
  ["(x > y) {", "(x > y)", 5, /^The `}` on line 5 closes nothing/],
  ["(x > y)", "(x > y", 3, /^The `\(` on line 3 is never closed/],
  ["return a[0]", "return a[0", 6, /^The `\[` on line 6/],
  ["-1;", '"-1;', 4, /closing `"` is missing/],
  ["-1;", "-1; /* why", 4, /closing `\*\/` is missing/],
  ["-1;", `${"(".repeat(60_000)}1${")".repeat(60_000)};`, 4, /limit of \d+ levels/],
  ["return a[0]", `return x${" + x".repeat(40_000)}`, undefined, /compiler’s stack/],
];
const COMPILED = [
  ["-1;", "-1", 4, /^A `;` seems to be missing at the end of line 4\.\n.*expected/],
  ["return a[0]", "return answer", 6, /^The name `answer` is not known on line 6/],
  [", int n", "", 1, /^`solution` on line 1 must take x, y and n[^\n]*$/],
];
const EDITS = {
  javascript: [
    ...WITH_BRACES,
    ["function", "fuction", 1, /^Line 1 does not define the function/],
    ["function solution(x, y, n) {\n", "", 6, /closes nothing/],
  ],
  python: [
    ["x > y:", "x > y", 3, /^A `:` seems to be missing at the end of line 3\.\nSyntaxError/],
    ["if x > y:", "if x: pass\n    else if x > y:", 4, /something else where a `:` should be/],
    ["        a[0]", "    a[0]", 4, /^A block is empty at line 4/],
    ["    if", "      if", 3, /^Line 3 is indented, though/],
    ["    return", "  return", 5, /does not line up/],
    ["        a[0] = -1", "        a[0] = -1\n\ta[0] = -1", 5, /tabs and spaces/],
    ["    return", "return", 5, /outside any function/],
    ["[7]", "[7", 2, /^The `\[` on line 2 is never closed/],
    ["def ", "", 1, /^Line 1 does not define the function/],
    ["(x, y, n)", " x, y, n", 1, /^Line 1 does not define the function/],
    ["def solution(x, y, n):\n", "", 1, /not inside a function named solution/],
    [", n)", ")", 1, /must take x, y and n/],
    [
      PROGRAMS.python,
      `class Solution:\n    def solution(self, x, y, n):\n        return 1`,
      2,
      /inside something else/,
    ],
    ["-1", `${"(".repeat(201)}1${")".repeat(201)}`, 4, /limit of 200 levels/],
    ["return a[0]", `return x${" + x".repeat(40_000)}`, undefined, /compiler’s stack/],
  ],
  cpp: [
    ...WITH_BRACES,
    ...COMPILED,
    ["a[0];\n}", "a[0];\n", 1, /^The `{` on line 1 is never closed.*\nexpected '}'$/],
    [PROGRAMS.cpp, `${PROGRAMS.cpp}int extra =\n`, 8, /^expected expression$/],
    [PROGRAMS.cpp, "void solution(int x, int y, int n) { std::cout << 1; }", 1, /return a whole number/],
  ],
  java: [
    ...WITH_BRACES,
    ...COMPILED,
    ["return a[0]", "if (x < y) return a[0]", 7, /^The method can get to its end on line 7 .*\nmissing return/],
    [
      PROGRAMS.java,
      `class Solution {\n${PROGRAMS.java.replace(/^(?=.)/gm, "  ")}`,
      1,
      /^The `{` on line 1 is never closed/,
    ],
    [PROGRAMS.java, "class A {\n}\n}\npublic int solution(int x, int y, int n) {\n  return 1;\n}", 3, /closes nothing/],
  ],
};

const PRINTING = {
  javascript: ["return a[0]", "console.log(1)", 6],
  python: ["return a[0]", "print(1)", 5],
  cpp: ["return a[0]", "if (x > y) return -1; std::cout << 1", 6],
  java: ["return a[0]", "System.out.println(1)", 6, "int solution", "void solution"],
};

for (const [language, program] of Object.entries(PROGRAMS)) {
  test(`${language}: half-written code gets one plain sentence and its line`, async () => {
    const check = await checker();
    for (const [old, made, line, sentence] of EDITS[language]) {
      const result = await check(edited(program, old, made), {});
      assert.match(result.message, sentence);
      assert.doesNotMatch(result.message, /minops/);
      assert.deepEqual([result.verdict, result.language, result.line], ["invalid", language, line], result.message);
    }
  });

  test(`${language}: a paste gets the result of clean code, or the name of its blemish and its line`, async () => {
    const { trace } = await checker();
    for (const [name, form] of Object.entries(WRAPPED))
      assert.equal((await trace(form(program), [1, 2, 1])).got, 7, name);
    const sentences = {
      ...{ entity: /HTML entity/, quoting: /quotation/, lookalike: /character `.` \(U\+[\dA-F]{4}\)/ },
      ...{
        invisible: /invisible character, `U\+00(AD|08|00|1B)`/,
        escape: /Markdown/,
        prose: /a title/,
        credit: /A credit/,
      },
    };
    for (const [name, [kind, form]] of Object.entries(BLEMISHED)) {
      const pasted = form(program);
      const { got, message = "" } = await trace(pasted, [1, 2, 1]);
      const line = 1 + pasted.split("\n").findIndex((text, i) => text !== (program.split("\n")[i] ?? ""));
      if (got !== 7)
        assert.ok(sentences[kind].test(message) && RegExp(`ine ${line}\\b`).test(message), `${name}: ${message}`);
    }
  });

  test(`${language}: a function that prints its answer is told so`, async () => {
    const [old, made, line, ...more] = PRINTING[language];
    const result = await (await checker({ endsAtVerdict: true }))(edited(program, old, made, ...more), {});
    assert.match(result.message, /^It printed, but did not return/);
    assert.deepEqual([result.input, result.line], [[1, 2, 1], line]);
  });
}

test("a right program that prints is mended, also where it keeps the template's return", async () => {
  const check = await checker();
  const dp = takeAway("dp", "solution.js");
  const [, last, answer] = /(return (.*);)\n}/.exec(dp);
  for (const [rest, sentence] of [
    ["", /did not return/],
    [" return 0;", /^It printed `1`, but returned 0/],
  ]) {
    const { message, fix } = await check(edited(dp, last, `console.log(${answer});${rest}`));
    assert.match(message, sentence);
    assert.equal(fix.replace(/ +$/gm, ""), dp);
  }
});

test("an invisible character inside a name is named, and not the name", async () => {
  const check = await checker();
  for (const source of [
    edited(PROGRAMS.javascript, "let a", "let a\u200d"),
    edited(PROGRAMS.javascript, "solution", "solu\u200ction"),
  ])
    assert.match((await check(source)).message, /^Line [12] has an invisible character, `U\+200[CD]`/);
});

test("a trace of output on the way to a missing return is not taken for the answer", async () => {
  const result = await (await checker({ endsAtVerdict: true }))(
    "function solution(x, y) { console.log(77); if (x === y) return 0; }",
  );
  assert.deepEqual([result.verdict, result.message], ["wrong", undefined]);
});

test("large arrays are counted, and stop the call at their line", async () => {
  const check = await checker();
  for (const [language, old, made] of [
    ["javascript", "[7]", "Array.from({ length: 1000001 }, () => new Array(1000001).fill(0))"],
    ["javascript", "[7]", "[]; for (;;) a.push(new Int32Array(1e6))"],
    ["javascript", "[7]", "[], row = Array(1e6).fill(0); for (;;) a.push([...row], row.slice())"],
    ["javascript", "[7]", "[], row = Array(1e6).fill(0); for (;;) { row = [...row]; a.push(row); }"],
    ["javascript", "[7]", "Array(1e9).fill(0)"],
    ["javascript", "[7]", "Array.from({ length: 1e9 })"],
    ["java", "{7}", "{7}; for (var all = new java.util.ArrayList<int[]>(); x > 0; ) all.add(new int[1000001])"],
  ]) {
    const { verdict, line, message } = await check(edited(PROGRAMS[language], old, made), {});
    assert.deepEqual([verdict, line], ["crash", 2], made);
    assert.match(message, /over 1 GB of arrays/);
  }
  // These take little room at any one time.
  for (const made of ["new Array(1e9); a[0] = 7", "Array(1e6).fill(7); for (let i = 0; i < 140; i++) a = a.slice(1)"])
    assert.equal((await check.trace(edited(PROGRAMS.javascript, "[7]", made), [1, 2, 1])).got, 7, made);
});
