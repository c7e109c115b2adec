// Naming what is wrong with half-written and blemished code, from its text. long/slips.test.js meets the compilers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { examples } from "../support/examples.js";
import { BLEMISHED } from "../support/pastes.js";
import { codeOf, fromChecker, LANGUAGES } from "../support/source.js";

const { readPaste } = await fromChecker("paste/paste.ts");
const { blemishesIn, cleaned } = await fromChecker("paste/blemishes.ts");
const { diagnosed } = await fromChecker("paste/diagnose.ts");
const { slipText } = await fromChecker("report/slip-text.ts");

/** What the text alone shows, after a complaint with no words and no line. Any last line may pass for a remark. */
function slipInText(code) {
  const { slip } = diagnosed({ verdict: "invalid", reason: "syntax", message: "" }, code);
  return slip?.kind === "prose" ? undefined : slip;
}
const lexiconOf = (language) => LANGUAGES[language].lexicon;
const lineAt = (source, place) => source.slice(0, place).split("\n").length;
const without = (source, place) => source.slice(0, place) + source.slice(place + 1);

const PARSERS = { javascript: javascript.configure({ dialect: "ts" }), python, cpp, java };

/** Each pair of those brackets, as the parser of the whole program has it. */
function pairsIn({ language, source }, [opening, closing]) {
  const [open, pairs] = [[], []];
  PARSERS[language].parse(source).iterate({
    enter({ name, from }) {
      if (name === opening) open.push(from);
      if (name === closing && source[open.at(-1)] === opening) pairs.push([open.pop(), from]);
    },
  });
  return pairs;
}

test("nothing is seen in code that compiles", () => {
  const tricky = [
    ["javascript", 'const a = /[(]\\)"/, b = `\n)`, c = 4 / (2) / 1; // (（\nlet lt = 1;\nlt = 3 &lt;\n'],
    ["python", "방문 = set()\n'''\n풀이 (\n'''\ndef 탐색(값):\n    return '&lt;（' if 값 else 방문 # ’\nINF = 9\nTrue"],
    ["python", "def solution(x, y, n):\n    정답 = 1\n    return 정답 if x else 0"],
    ["cpp", "#if 0\n{\n#endif\nint a = 1'000'000, b = '(';\nauto c = R\"(\")\";\nNode\nf(int x)\n{\n}"],
    ["java", 'class Solution\n{\nString a = """\n  "(\n  """;\nQueue<Integer> q\n= null; }'],
  ].map(([language, source]) => ({ language, source }));
  for (const { language, source } of [...examples, ...tricky])
    assert.equal(slipInText(codeOf(language, source)), undefined, source);
  for (const { language, source } of examples) assert.deepEqual(blemishesIn(source, lexiconOf(language)), [], source);
});

for (const pair of ["{}", "()", "[]"]) {
  test(`where a bracket of ${pair} is lost, the line of its partner is named`, (t) => {
    let [right, all] = [0, 0];
    for (const example of examples) {
      const { language, source } = example;
      for (const [open, close] of pairsIn(example, pair)) {
        for (const [lost, left, kind] of [
          [close, open, "unclosed"],
          [open, close, "unopened"],
        ]) {
          const slip = slipInText(codeOf(language, without(source, lost)));
          assert.deepEqual([slip?.kind, slip?.subject], [kind, source[left]], without(source, lost));
          right += Number(slip.line === lineAt(source, left));
          all++;
        }
      }
    }
    t.diagnostic(`${right} of ${all}`);
    // In a callback of several lines, the text fits more than one lost bracket.
    assert.ok(right >= 0.99 * all, `${right} of ${all}`);
  });
}

for (const [name, [kind, form]] of Object.entries(BLEMISHED)) {
  test(`${name}: it is found, and cleaning gives the example back`, () => {
    // A comment would rightly keep its blemish.
    for (const { language, source } of examples.filter((one) => !/\/\/|\/\*|# |"[^"\n]*[<>&']/.test(one.source))) {
      const pasted = form(source);
      if (pasted === source) continue;
      assert.equal(blemishesIn(pasted, lexiconOf(language))[0]?.kind, kind, pasted);
      assert.equal(cleaned(pasted, lexiconOf(language)).trim(), source.trim());
    }
  });
}

test("cleaning never alters a string or a comment, also where their own marks are blemished", () => {
  for (const [language, pasted, clean] of [
    [
      "python",
      "a ＝ float(‘inf，’) ＃ 큰 수！\nb = '&lt;' # &gt;\u00ad",
      "a = float('inf，') # 큰 수！\nb = '&lt;' # &gt;\u00ad",
    ],
    ["python", "a = float(&#39;inf&#39;) &amp;lt; 3", "a = float('inf') < 3"],
    ["javascript", "f(“×2”, `×\n×`) × 2； /* ×\n> */", 'f("×2", `×\n×`) * 2; /* ×\n> */'],
    ["cpp", "풀이 https://blog.example /* 1\n2 */ int a;", "/* 1\n2 */ int a;"],
    ["python", "My solution # 초안\na = 1", "# 초안\na = 1"],
    ["cpp", "a\u3164= b &amp;&amp; c ≤ d; // ≤", "a = b && c <= d; // ≤"],
  ]) {
    assert.equal(cleaned(pasted, lexiconOf(language)), clean);
  }
});

test("a string or a comment that never ends is named, and not the brackets that it hides", () => {
  for (const [language, source, subject] of [
    ["python", "def solution(x, y, n):\n    return float('inf)\n", "'"],
    ["python", 'def solution(x, y, n):\n    """BFS\n    return (1)\n', '"""'],
    ["cpp", "int solution() {\n  /* BFS\n}\n", "/*"],
  ]) {
    const { kind, line, subject: named } = slipInText(codeOf(language, source));
    assert.deepEqual([kind, line, named], ["unended", 2, subject]);
  }
});

test("an error before the open bracket is another fault, and no line lies past the code", () => {
  const code = codeOf("cpp", "int a = 1\nint solution(int x, int y, int n) {\n  return 1;\n\n");
  const found = (line, message) => diagnosed({ verdict: "invalid", reason: "syntax", message, line }, code);
  assert.deepEqual([found(1, "expected ';' after").slip.kind, found(9, "expected '}'").line], ["missing", 2]);
  const cut = diagnosed({ verdict: "invalid", reason: "syntax", message: "?", line: 4 }, codeOf("cpp", "int a =\n\n"));
  assert.deepEqual([cut.line, cut.slip], [1, undefined]);
});

test("nesting is refused beyond the limit that the sentence names", () => {
  for (const [language, most] of Object.entries({ javascript: 1000, python: 200, cpp: 256, java: 256 })) {
    const refusal = (depth) => readPaste(`"((("\n${"(".repeat(depth)}${")".repeat(depth)}`, language).refusal;
    assert.equal(refusal(most), undefined);
    assert.match(slipText(refusal(most + 1).slip, "en"), new RegExp(`line 2.* ${most} levels`));
    assert.match(slipText(refusal(most + 1).slip, "ko"), new RegExp(`2번째.* ${most}겹`));
  }
});
