// `check` on JavaScript, for what only a browser shows. checker/ has the tests that need none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checker, ownChecker } from "./support/checker.js";
import { run } from "./support/commands.js";
import { bfsWith, sample, takeAway } from "./support/programs.js";
import { host } from "./support/site.js";

const PASS = { verdict: "pass", language: "javascript", complete: true };
const UNDECIDED = { verdict: "undecided", language: "javascript", complete: false };

test("check and trace are the only exports, and check takes text alone", async () => {
  const check = await checker();
  assert.deepEqual(await check.page.evaluate(async () => Object.keys(await import("./minops-check.js"))), [
    "check",
    "trace",
  ]);
  await assert.rejects(check(42), /source must be text/);
  await assert.rejects(check("", { language: "ruby" }), /language must be/);
  await assert.rejects(check("", 7), /options must be/);
});

test("a missing module is no failure", async () => {
  const check = await checker();
  const needsModule = `const Deque = require("denque");\n${bfsWith("new Deque();")}`;
  const message = "It uses something that this runtime does not have. (denque)";
  assert.deepEqual(await check(needsModule), { ...UNDECIDED, message });
});

test("a wrong answer comes with its input, what it returned, the cause and the fix", async () => {
  const check = await checker();
  const { fix, ...result } = await check(`\`\`\`js\r\n${sample("stack")}\`\`\``);
  const wrong = { verdict: "wrong", language: "javascript", complete: false, input: [1, 4, 3], expected: 1 };
  assert.deepEqual(result, {
    ...wrong,
    got: 2,
    approach: { code: "depth-first" },
    finding: { code: "lost-count", line: 7 },
    cause: { code: "first-arrival", line: 6 },
  });
  assert.match(fix, /stack\[head\+\+\]/);
  assert.deepEqual(await check("function solution() {}"), { ...wrong, input: [1, 2, 1], got: undefined });
});

test("what cannot run is invalid, with the line where there is one", async () => {
  const check = await checker();
  for (const [source, line, message] of [
    ["```js\nfunction solution() {\n  let a = ;\n}\n```", 3, /Unexpected/],
    // acorn takes this, and no browser does.
    [`function solution() {}\nf(${"0,".repeat(70_000)});`, 2, /arguments/],
    ["function solve() {}", undefined, /no function named solution/],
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
  const check = await checker({ endsAtVerdict: true });
  assert.deepEqual(await check("function solution(x: number) {\n  throw new RangeError('no');\n}"), {
    verdict: "crash",
    language: "javascript",
    complete: false,
    input: [1, 2, 1],
    expected: 1,
    message: "RangeError: no",
    line: 2,
    notes: [{ code: "not-portable", line: 1 }],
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
    const via = (next) => solution(next, y, n, memo) + 1 || Infinity;
    if (!memo.has(x)) memo.set(x, Math.min(...[x + n, x * 2, x * 3].map(via)));
    return memo.get(x) === Infinity ? -1 : memo.get(x);
  }`);
  assert.equal(deep.verdict, "crash");
  assert.match(deep.message, /call stack/);
  assert.ok((deep.input[1] - deep.input[0]) / deep.input[2] > 50_000, `${deep.input} might fit in the judge's stack`);
  assert.deepEqual(deep.cause, { code: "recursion", line: 3 });
});

test("checked code has no network, no storage and no page", async () => {
  const { url, requests } = await host({ "probe.js": "" });
  const check = await checker({ endsAtVerdict: true });
  const { got } = await check(`
    const reached = [];
    const probe = (name, act) => { try { if (act() !== false) reached.push(name); } catch {} };
    for (const act of [
      () => fetch("${url}fetch"),
      () => import("${url}probe.js"),
      () => new WebSocket("${url.replace("http", "ws")}socket"),
      () => new EventSource("${url}events"),
    ]) {
      (async () => act())().catch(() => {});
    }
    probe("xhr", () => { const xhr = new XMLHttpRequest(); xhr.open("GET", "${url}xhr", false); xhr.send(); });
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

test("an undeclared variable is what it is in Node, whatever a worker has of that name", async () => {
  const check = await checker({ endsAtVerdict: true });
  for (const name of ["location", "name", "self", "close", "origin", "onmessage", "fonts", "caches", "Cache"]) {
    const source = `function solution() { const was = typeof ${name}; ${name} = 1; return was + ++${name}; }`;
    assert.equal((await check(source)).got, run(".", "node", ["-"], `${source} console.log(solution())`), name);
  }
  assert.match((await check("function solution() { return name; }")).message, /name is not defined/);
});

test("a clock that does not start blames nothing", async () => {
  const check = await ownChecker();
  await check.page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "srcdoc");
    Object.defineProperty(HTMLIFrameElement.prototype, "srcdoc", {
      set(page) {
        set.call(this, page.replace("new Blob([script]", 'new Blob([name === "clock" ? "throw 1" : script]'));
      },
    });
  });
  const waits = "if (x === 500001) for (const end = Date.now() + 500; Date.now() < end; );";
  assert.deepEqual(await check(bfsWith(waits)), PASS);
  const { message, ...result } = await check(bfsWith("while (x === 500001);"));
  assert.deepEqual(result, UNDECIDED);
  assert.match(message, /its timer did not start/);
});

test("an error in the explanation does not cost the verdict", async () => {
  const check = await ownChecker();
  const logged = check.page.waitForEvent("console", (message) => message.text().includes("planted"));
  await check.page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.batch?.keepGoing) throw new TypeError("planted");
      postMessage.call(this, message, ...rest);
    };
  });
  const { verdict, input, cause } = await check(sample("stack"));
  assert.deepEqual([verdict, input, cause], ["wrong", [1, 4, 3], undefined]);
  await logged;
});
