// Checks of JavaScript that wait for a real time-out, and the way from each cause to its lesson.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inputsInAddress, parameter } from "../support/browser.js";
import { checked, hurried, ownChecker } from "../support/checker.js";
import { bfs, bfsWith, edited, sample } from "../support/programs.js";

test("endless loops and floods are stopped, and nothing is left in the page", async () => {
  const check = await ownChecker("NOTICES.txt", hurried);
  assert.deepEqual(
    await check("function solution() { for (;;) { console.log('x'.repeat(999)); try { postMessage(1) } catch {} } }"),
    { verdict: "slow", language: "javascript", complete: false, input: [1, 2, 1], expected: 1 },
  );
  // Among thousands of quick calls, whose results come in groups.
  assert.deepEqual((await check(bfsWith("while (x === 3 && y === 23 && n === 7);"))).input, [3, 23, 7]);
  assert.deepEqual(await check("for (;;);"), { verdict: "slow", language: "javascript", complete: false });
  assert.equal(await check.page.locator("iframe").count(), 0);
});

for (const [mistake, strategy, source, input] of [
  ["first-arrival", "stack", sample("stack")],
  ["same-value", "bfs", bfsWith("if (x === y) return -1;")],
  ["bound", "bfs", edited(bfs, "next > y", "next >= y")],
  ["count", "bfs", edited(bfs, "seen[value] - 1", "seen[value]")],
  ["bound", "bfs", edited(bfs, "y + 1", "1000000"), [2, 17, 3]],
  ["shift", "bfs-shift", sample("shift"), [2, 17, 3]],
  [
    "no-visited",
    "bfs-no-visited",
    edited(
      sample("shift"),
      "if (seen.has(value)) continue;",
      "",
      "while (queue.length > 0) {\n    const [value, count] = queue.shift();",
      "for (const [value, count] of queue) {",
    ),
    [1, 10, 1],
  ],
]) {
  test(`the mistake "${mistake}" is named, with a link to its search on an input small enough to watch`, async () => {
    const page = await checked(source);
    const advice = page.locator("[data-mistake]");
    assert.equal(await advice.getAttribute("data-mistake"), mistake);
    const failing = (await page.locator(".facts dd").first().textContent()).match(/\d+/g).map(Number);
    await advice.getByRole("link").click();
    await page.locator(".stage").waitFor();
    assert.equal(await parameter(page, "strategy"), strategy);
    assert.deepEqual(await inputsInAddress(page), input ?? failing);
  });
}

test("an exception in our own worker or compiler is called ours", async () => {
  function spoilRequests() {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const spoiled = message?.batch ? { batch: { cases: null } } : message?.args && { args: null };
      postMessage.call(this, spoiled ? { ...message, ...spoiled } : message, ...rest);
    };
  }
  const check = await ownChecker("NOTICES.txt", { before: (page) => page.addInitScript(spoilRequests) });
  for (const source of [bfs, "class Solution { public int solution(int x, int y, int n) { return 0; } }"]) {
    const { verdict, message } = await check(source, {});
    assert.equal(verdict, "undecided", message);
    assert.match(message, /^minops itself failed.*TypeError/);
  }
});
