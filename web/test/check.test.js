import assert from "node:assert/strict";
import { test } from "node:test";
import { checker } from "./support/checker.js";
import { bfs, bfsWith, edited, plainBfs, sample, takeAway } from "./support/programs.js";
import { host } from "./support/site.js";

const PASS = { verdict: "pass", language: "javascript", complete: true };
const failure = ({ verdict, input, expected, got }) => ({ verdict, input, expected, got });
const waiting = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;

test("check is the only export, and takes text alone", async () => {
  const check = await checker();
  assert.deepEqual(await check.page.evaluate(async () => Object.keys(await import("./minops-check.js"))), ["check"]);
  await assert.rejects(check(42), /source must be text/);
  await assert.rejects(check("", { language: "ruby" }), /language must be/);
  await assert.rejects(check("", 7), /options must be/);
});

for (const [name, source] of Object.entries({
  "forward BFS": bfs,
  "reverse BFS with shift() on a short queue": edited(
    takeAway("reverse", "solution.js"),
    "let head = 0; head < queue.length; head++",
    "; queue.length; ",
    "queue[head]",
    "queue.shift()",
  ),
  "DP that fills a million cells on every call": edited(
    takeAway("dp", "solution.js"),
    "new Array(y + 1).fill(Infinity)",
    "Array.from({ length: 1000001 }, () => Infinity)",
  ),
})) {
  test(`${name} passes`, async () => {
    assert.deepEqual(await (await checker())(source), PASS);
  });
}

test("a wrong answer comes with the smallest input", async () => {
  const check = await checker();
  for (const [source, input, expected, got] of [
    [sample("stack"), [1, 4, 3], 1, 2],
    [bfsWith("if (x === y) return -1;"), [2, 2, 1], 0, -1],
    [edited(bfs, "seen[value] - 1", "String(seen[value] - 1)"), [1, 2, 1], 1, "1"],
    ["function solution() {}", [1, 2, 1], 1, undefined],
    ["const solution = () => [1, { a: 2n }]", [1, 2, 1], 1, "[1, {a: 2n}]"],
    [bfsWith("if (y > 4321) return -7;"), [1, 4322, 1], plainBfs(1, 4322, 1), -7],
    // Its state makes the sweep fail sooner, but the fault that needs no earlier call comes first.
    [edited(sample("global"), "{\n", "{ if (y === 9) return 0;\n"), [1, 9, 1], 2, 0],
  ]) {
    assert.deepEqual(failure(await check(source)), { verdict: "wrong", input, expected, got });
  }
});

test("code is taken as people paste it", async () => {
  const check = await checker();
  // Right until y = 4, so a report there shows that the function was found and ran.
  const body = "{ return y > 3 ? -5 : x === y ? 0 : x + n === y || y % x === 0 ? 1 : -1; }";
  for (const source of [
    `const solution = (x, y, n) => ${body}`,
    `solution = function (x, y, n) ${body}`,
    `export default function (x, y, n) ${body}`,
    `export function solution(x, y, n) ${body}`,
    `module.exports = (x, y, n) => ${body}`,
    `function f(x, y, n) ${body}\nmodule.exports = { solution: f };\nif (require.main === module) throw 1;`,
    `enum A { B }\nclass Queue<T> { constructor(private items: T[] = []) {} }\nfunction solution(x: number, y: number, n: number): number ${body}`,
    `const x = 1, y = 2, n = 3, module = 4; let name, self, console; sloppy = 1; onmessage = performance = null;\nfunction solution(x, y, n) ${body}`,
    `function solution(x, y, n) ${body}\nconsole.log(solution(10, 40, 5)); // 출력`,
    `제 풀이입니다.\r\n\`\`\`js\r\nfunction\u00a0solution(x,\u200b y, n) ${body}\r\n\`\`\`\r\n왜 틀리죠?`,
    `\`\`\`js title="풀이.js" {2}\nfunction solution(x, y, n) ${body}\n\`\`\``,
    `javascript\nCopy code\nfunction solution(x, y, n) ${body}`,
    `1\n2\nfunction solution(x, y, n)\n${body}\nColored by Color Scripter\ncs\n출처: https://blog.example/1 [블로그:티스토리]`,
    `export namespace Level2 {\n  const five = 5;\n  export function solution(x: number, y: number, n: number) ${body}\n}\nLevel2.solution(1, 2, 3);`,
    `/* def solution(x, y, n): </script> */\n"use strict";\nfunction solution(x, y, n) ${body}`,
  ]) {
    assert.deepEqual(
      failure(await check(source)),
      { verdict: "wrong", input: [1, 4, 1], expected: 2, got: -5 },
      source,
    );
  }
});

test("their own tests never block the check, and Node's ways crash no right solution", async () => {
  const check = await checker();
  const hangs = "function solution(x, y, n) { while (x === 2 && n === 4); return y === 3 ? -5 : y - x; }\n";
  for (const tests of [
    "console.log(solution(2, 5, 4));",
    "const got = solution(2, 5, 4);\nif (got !== -1) throw Error(got);",
    "function main() { [[2, 5, 4]].forEach((row) => console.log(solution(...row))); }\nmain();",
    'describe("it", () => { test("fails", () => expect(solution(2, 5, 4)).toBe(-1)); });',
    'import { test } from "vitest";\nimport assert from "node:assert";\ntest("a", () => assert.equal(solution(2, 5, 4), -1));',
    'const [a, b, c] = require("fs").readFileSync(0).toString().trim().split(" ").map(Number);\nprocess.stdout.write(String(solution(a, b, c)));',
  ]) {
    assert.deepEqual(
      failure(await check(hangs + tests)),
      { verdict: "wrong", input: [1, 3, 1], expected: 1, got: -5 },
      tests,
    );
  }
  const right = `const assert = require("assert");\nconst first = [];\nfirst.push(1);\n${bfsWith('assert.ok(first[0]); process.stdout.write(".");')}`;
  assert.deepEqual(await check(right), PASS);
  assert.deepEqual(await check(`const Deque = require("denque");\n${bfsWith("new Deque();")}`), {
    ...PASS,
    complete: false,
  });
});

test("a program that is slow on every call still meets a spread of inputs", async () => {
  const check = await checker();
  const result = await check(bfsWith(`${waiting(1500)} if (y > 4) return 0;`));
  assert.deepEqual([result.verdict, result.input[1] > 4], ["wrong", true]);
});

test("a wrong answer outranks a time-out", async () => {
  const result = await (await checker())(bfsWith("while (x === y); if (y === 17 && n === 9) return -1;"));
  assert.deepEqual([result.verdict, result.input[1], result.input[2]], ["wrong", 17, 9]);
});

test("a time-out that does not repeat is blamed on nothing", async () => {
  const check = await checker();
  assert.deepEqual(await check(`let calls = 0;\n${bfsWith("if (++calls === 50) for (;;);")}`), PASS);
});

test("what cannot run is invalid, with the line where there is one", async () => {
  const check = await checker();
  for (const [source, line, message] of [
    ["```js\nfunction solution() {\n  let a = ;\n}\n```", 3, /Unexpected/],
    ["let a;\nlet a;", 2, /already/],
    ["} }; (function () { {", 1, /Unexpected/],
    // acorn takes this, and no browser does.
    [`function solution() {}\nf(${"0,".repeat(70_000)});`, 2, /arguments/],
    ["function solve() {}", undefined, /no function named solution/],
    ["", undefined, /no function named solution/],
    [`// ${"가".repeat(90_000)}`, undefined, /256 KB/],
    ...["solution.py", "Solution.java", "solution.cpp", "solution.go"].map((file) => [
      takeAway("bfs", file),
      undefined,
      /not JavaScript/,
    ]),
  ]) {
    const result = await check(source);
    assert.deepEqual([result.verdict, result.line], ["invalid", line], source.slice(0, 50));
    assert.match(result.message, message);
  }
});

test("a crash has its input, message and line", async () => {
  const check = await checker();
  assert.deepEqual(await check("function solution(x: number) {\n  throw new RangeError('no');\n}"), {
    verdict: "crash",
    language: "javascript",
    complete: false,
    input: [1, 2, 1],
    expected: 1,
    message: "RangeError: no",
    line: 2,
  });
  assert.deepEqual(await check("\nmissing();"), {
    verdict: "crash",
    language: "javascript",
    complete: false,
    message: "ReferenceError: missing is not defined",
    line: 2,
  });
  const deep = await check(`function solution(x, y, n, memo = new Map()) {
    if (x >= y) return x === y ? 0 : -1;
    if (!memo.has(x)) memo.set(x, Math.min(...[x + n, x * 2, x * 3].map((next) => solution(next, y, n, memo) + 1 || Infinity)));
    return memo.get(x) === Infinity ? -1 : memo.get(x);
  }`);
  assert.equal(deep.verdict, "crash");
  assert.match(deep.message, /call stack/);
  assert.deepEqual(deep.cause, { code: "recursion", line: 3 });
});

test("endless loops and floods are stopped, and nothing is left in the page", async () => {
  const check = await checker();
  assert.deepEqual(
    await check("function solution() { for (;;) { console.log('x'.repeat(999)); try { postMessage(1) } catch {} } }"),
    { verdict: "slow", language: "javascript", complete: false, input: [1, 2, 1], expected: 1 },
  );
  assert.deepEqual(await check("for (;;);"), { verdict: "slow", language: "javascript", complete: false });
  assert.equal(await check.page.locator("iframe").count(), 0);
});

test("checked code has no network, no storage and no page", async () => {
  const { url, requests } = await host({ "probe.js": "" });
  const check = await checker();
  const { got } = await check(`
    const reached = [];
    const probe = (name, act) => { try { if (act() !== false) reached.push(name); } catch {} };
    for (const act of [() => fetch("${url}fetch"), () => import("${url}probe.js"), () => new WebSocket("${url.replace("http", "ws")}socket"), () => new EventSource("${url}events")]) {
      (async () => act())().catch(() => {});
    }
    probe("xhr", () => { const request = new XMLHttpRequest(); request.open("GET", "${url}xhr", false); request.send(); });
    probe("script", () => importScripts("${url}probe.js"));
    probe("indexedDB", () => indexedDB.open("a"));
    probe("caches", () => caches.open("a"));
    probe("localStorage", () => localStorage.length);
    probe("page", () => parent.document);
    probe("origin", () => origin !== "null");
    probe("control", () => true);
    function solution() { return reached.join(); }`);
  assert.equal(got, "control");
  await check.page.evaluate((address) => fetch(address, { mode: "no-cors" }), `${url}control`);
  assert.deepEqual(requests, ["control"]);
});
