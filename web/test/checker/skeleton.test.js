import assert from "node:assert/strict";
import { test } from "node:test";
import { inLanguage } from "../../src/learn/solutions/comments.ts";
import { STARTERS } from "../../src/learn/solutions/starters.ts";
import { edited, LANGUAGE_OF, takeAway } from "../support/programs.js";
import { codeOf, LANGUAGES } from "../support/source.js";

const { gapsIn, isUnwritten, skeletonOf } = await import("../../src/check/skeleton.ts");
const emptyIn = (text, language) => gapsIn(text, language).flatMap(({ index, filled }) => (filled ? [index] : []));

for (const file of ["solution.js", "solution.py", "solution.cpp", "Solution.java"]) {
  const language = LANGUAGES[LANGUAGE_OF[file.split(".")[1]]];
  test(`the skeleton of ${file}, revealed in any order, is the tested solution`, () => {
    for (const spoken of ["en", "ko"]) {
      for (const order of ["0123", "3210", "2031"]) {
        let text = inLanguage(skeletonOf(language), spoken);
        for (const [done, index] of [...order].entries()) {
          assert.deepEqual(emptyIn(text, language), [...order.slice(done)].map(Number).sort());
          text = gapsIn(text, language)[index].filled;
        }
        assert.equal(text, inLanguage(takeAway("bfs", file), spoken));
      }
    }
  });
}

test("a gap is empty only while nothing was written in it", () => {
  const { python } = LANGUAGES;
  const title = "# 1. Stop at y\n";
  for (const [replacement, isEmpty] of [
    [`${title}\n\n`, true],
    [`${title}        if value == x: return 0\n`, false],
    [`${title}\n        if value == x: return 0\n`, false],
    [`${title}        # to do\n`, false],
    ["#1.\u00a0Stop at y \n", true],
    [`# ${"1. y에 도착하면 끝내기".normalize("NFD")}\n`, true],
    ["\n", false],
  ]) {
    assert.equal(emptyIn(edited(skeletonOf(python), title, replacement), python).includes(0), isEmpty, replacement);
  }
  assert.deepEqual(emptyIn("# 1. Start\n\n# 2. Loop\n", python), []);
});

test("a starter is unwritten with any comments and imports, and a first attempt is not", () => {
  for (const [language, source] of [
    ...Object.entries(STARTERS),
    ["python", "import heapq\n# 큐로 풀기\ndef solution(x, y, n):\n\tpass"],
    ["javascript", "function solution(x,y,n){ /* y - x */ let answer = 0; return answer }"],
    ["java", `import java.util.*;\n${STARTERS.java}`],
    ["cpp", `#include <queue>\n${STARTERS.cpp}`],
    ["javascript", ""],
  ])
    assert.ok(isUnwritten(codeOf(language, source)), source);
  const attempt = "int solution(int x, int y, int n) { return y - x; }";
  assert.ok(!isUnwritten(codeOf("java", `import java.util.*; class Solution { ${attempt} }`)));
  assert.ok(!isUnwritten(codeOf("cpp", `using namespace std; ${attempt}`)));
  for (const body of ["return y - x", "return -1", "print(0)", 'return "0"', "답 = 0"])
    assert.ok(!isUnwritten(codeOf("python", `def solution(x, y, n):\n    ${body}`)), body);
});
