// JavaScript's compiler and worker, on the fake runner.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, run } from "../support/commands.js";
import { brief, FakeRunner, investigated } from "../support/fake-runner.js";
import { bfs, bfsWith, edited } from "../support/programs.js";
import { codeOf, fromChecker, go } from "../support/source.js";

const { withCounters } = await fromChecker("run/counting.ts");
const { Queue } = await fromChecker("languages/javascript/queue.ts");
const { toScript } = await fromChecker("languages/javascript/script.ts");

test("any value that is returned is reported", async () => {
  for (const [source, got, gotText] of [
    [edited(bfs, "seen[value] - 1", "String(seen[value] - 1)"), "1", '"1"'],
    ["function solution() {}", undefined, "undefined"],
    ["const solution = () => [1, { a: 2n }]", "[ 1, { a: 2n } ]", "[ 1, { a: 2n } ]"],
  ]) {
    const report = await investigated(source);
    assert.deepEqual([...brief(report), report.gotText], ["wrong", [1, 2, 1], 1, got, gotText]);
  }
});

test("code is taken as people paste it", async () => {
  // Right until y = 4, so a report there shows that the function was found and ran.
  const body = "{ return y > 3 ? -5 : x === y ? 0 : x + n === y || y % x === 0 ? 1 : -1; }";
  const plain = `function solution(x, y, n) ${body}`;
  const typed = `function solution(x: number, y: number, n: number): number ${body}`;
  for (const source of [
    `const solution = (x, y, n) => ${body}`,
    `solution = function (x, y, n) ${body}`,
    `export default function (x, y, n) ${body}`,
    `export ${plain}`,
    `module.exports = (x, y, n) => ${body}`,
    `function f(x, y, n) ${body}\nmodule.exports = { solution: f };\nif (require.main === module) throw 1;`,
    `enum A { B }\nclass Queue<T> { constructor(private items: T[] = []) {} }\n${typed}`,
    `const x = 1, y = 2, n = 3, module = 4; let name, self, console;
      sloppy = 1; onmessage = performance = null;\n${plain}`,
    `${plain}\nconsole.log(solution(10, 40, 5)); // 출력`,
    `제 풀이입니다.\r\n\`\`\`js\r\nfunction\u00a0solution(x,\u200b y, n) ${body}\r\n\`\`\`\r\n왜 틀리죠?`,
    `\`\`\`js title="풀이.js" {2}\n${plain}\n\`\`\``,
    `javascript\nCopy code\n${plain}`,
    `1\n2\nfunction solution(x, y, n)\n${body}\nColored by Color Scripter\ncs
출처: https://blog.example/1 [블로그:티스토리]`,
    `export namespace Level2 {\n  const five = 5;\n  export ${typed}\n}\nLevel2.solution(1, 2, 3);`,
    `/* def solution(x, y, n): </script> */\n"use strict";\n${plain}`,
  ]) {
    assert.deepEqual(brief(await investigated(source)), ["wrong", [1, 4, 1], 2, -5], source);
  }
});

test("their own tests never block the check", async () => {
  const hangs = "function solution(x, y, n) { if (x === 2 && n === 4) spend(Infinity); return y === 3 ? -5 : y - x; }";
  for (const tests of [
    "console.log(solution(2, 5, 4));",
    "const got = solution(2, 5, 4);\nif (got !== -1) throw Error(got);",
    "function main() { [[2, 5, 4]].forEach((row) => console.log(solution(...row))); }\nmain();",
    'describe("it", () => { test("fails", () => expect(solution(2, 5, 4)).toBe(-1)); });',
    `import { test } from "vitest";\nimport assert from "node:assert";
      test("a", () => assert.equal(solution(2, 5, 4), -1));`,
    `const [a, b, c] = require("fs").readFileSync(0).toString().trim().split(" ").map(Number);
      process.stdout.write(String(solution(a, b, c)));`,
  ]) {
    assert.deepEqual(brief(await investigated(`${hangs}\n${tests}`)), ["wrong", [1, 3, 1], 1, -5], tests);
  }
});

test("what is not surely a test stays, as Node would run it", async () => {
  const using = (value) => `function solution(x, y, n) { return ${value}; }`;
  for (const source of [
    `class Q { push(it) { this.top = it; } }\nconst q = new Q();\nq.push(-5);\n${using("q.top")}`,
    `const table = [1].map((test) => -5 * test);\n${using("table[0]")}`,
    `const table = [];\nfor (const expect of [-5]) table.push(expect);\n${using("table[0]")}`,
    `for (it of [-5]) got = Number(it);\n${using("got")}`,
    `function test(value) { got = value; }\ntest(-5);\n${using("got")}`,
    `${using("solution.memo.get(1)")}\nsolution.memo = new Map([[1, -5]]);`,
    `${using("solution.got")}\nObject.assign(solution, { got: -5 });`,
    `${using(5)}\nconst inner = solution;\nsolution = ((f) => (...all) => -f(...all))(inner);`,
    `const seen = Buffer.alloc(9, 5);\n${using("__filename && -seen[y]")}`,
    `const table = [];\nconsole.log(table.push(-5));\n${using("table[0]")}`,
    `let got;\n${using("got")}\nfunction main() { got = -5; solution(1, 2, 1); }\nmain();`,
    `const table = [];\n${using("table[0]")}\nfunction main() { table.push(-5); solution(1, 2, 1); }\nmain();`,
    `const table = [];\n${using("table[0]")}\nconsole.log(table.push(-5), solution(1, 2, 1));`,
    `const table = ((solution) => [solution(5)])((a) => -a);\n${using("table[0]")}`,
    `const table = [-5];\n${using("table[0]")}\nconsole.log(solution(table.length, 2, 1));`,
  ]) {
    const folder = folderWith({ "a.cjs": `${source}\nconsole.log("@", solution(1, 2, 1));` });
    assert.match(run(folder, "node", ["a.cjs"]), /@ -5$/, source);
    assert.deepEqual(brief(await investigated(source)), ["wrong", [1, 2, 1], 1, -5], source);
  }
});

test("what the judge's Node would not load gets a note, with its line", () => {
  const plain = "function solution(x, y, n) { return 1; }\n";
  for (const [source, ...expected] of [
    [`${plain}console.log(solution(1, 2, 1));\nmodule.exports = solution;\nconst assert = require("node:assert");`],
    [`${plain}function unused() { return require("fs").readFileSync(0); }\nconst stdin = 1;`],
    [`${plain}const input = require("fs").readFileSync("/dev/stdin");`, "input 2"],
    [`${plain}function main() {\n  process.stdin.on("data", solution);\n}\nmain();`, "input 3"],
    [`${plain}\ndescribe("a", () => {});`, "own-test 3"],
    [`${plain}const { expect } = require("chai");`, "own-test 2"],
    [`\nexport ${plain}`, "module 2"],
    [`export ${plain}const a: number = 1;`, "typescript 2"],
  ]) {
    assert.deepEqual(
      toScript(codeOf("javascript", source)).notes.map(({ reason, line }) => `${reason} ${line}`),
      expected,
      source,
    );
  }
});

test("an array becomes a quick queue only where nothing could tell", () => {
  const isReplaced = (use) => {
    const source = `function solution() { let q = [1]; while (q.length) q.push(q.shift()); ${use} }`;
    const code = codeOf("javascript", source);
    return toScript(code.with(withCounters(code, go.timeOuts()).counted)).script.includes("minopsQueue");
  };
  assert.ok(isReplaced("return q.length - 1;"));
  for (const use of [
    "q[0]",
    "f(q)",
    "q = []",
    "q.length = 0",
    "q.length--",
    "[q.length] = [0]",
    "q.pop()",
    "[...q]",
    "q.push",
  ])
    assert.equal(isReplaced(use), false, use);

  const [queue, array] = [new Queue([7]), [7]];
  for (let i = 1, seed = 1; i < 20_000; i++) {
    seed = (seed * 48271) % 2147483647;
    const act = seed % 100 < (i < 8000 ? 50 : 20) ? (list) => list.push(i, -i) : (list) => list.shift();
    assert.deepEqual([act(queue), queue.length], [act(array), array.length]);
  }
});

test("Node's ways crash no right solution, and a module that is missing leaves it undecided", async () => {
  const setUp = 'const assert = require("assert");\nconst first = [];\nfirst.push(1);\n';
  const right = await investigated(setUp + bfsWith('assert.ok(first[0]); process.stdout.write(".");'));
  assert.deepEqual([right.verdict, right.complete, right.output[0]], ["pass", true, "."]);
  const { verdict, obstacle } = await investigated(`const Deque = require("denque");\n${bfsWith("new Deque();")}`);
  assert.deepEqual([verdict, obstacle], ["undecided", "module"]);
});

test("what cannot run is invalid, with the line where there is one", async () => {
  for (const [source, line, message] of [
    ["```js\nfunction solution() {\n  let a = ;\n}\n```", 3, /Unexpected/],
    ["let a;\nlet a;", 2, /already/],
    ["} }; (function () { {", 1, /Unexpected/],
    ["function solve() {}", undefined, /no function named solution/],
    ["", undefined, /no function named solution/],
  ]) {
    const report = await investigated(source);
    assert.deepEqual([report.verdict, report.line], ["invalid", line], source);
    assert.match(report.message, message);
  }
});

test("console.log prints as Node does", async () => {
  const printing = `console.log(new Set([1, 2]), new Map([[1, [2, "a"]]]), new Int8Array(2), { a: -0 });
    console.log("%d of %s", 1.5, "b", [[[[1]]]], Array(200).fill(0), class A {}, null);`;
  const program = await new FakeRunner().compile(`function solution() { ${printing} }`, []);
  const [{ output }] = await program.run({ cases: [[1, 2, 1, 1]] });
  assert.equal(output.trim(), run(folderWith({ "a.cjs": printing }), "node", ["a.cjs"]));
});
