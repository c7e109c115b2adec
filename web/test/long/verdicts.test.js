import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { open, press, typeCode } from "../support/browser.js";
import { checker } from "../support/checker.js";
import { bfs, bfsWith, edited, takeAway } from "../support/programs.js";

const FILES = ["solution.js", "solution.py", "solution.cpp"];

test("the usual BFS and DP pass in each language", async () => {
  const check = await checker();
  for (const file of FILES) {
    for (const approach of ["bfs", "dp"]) {
      const { verdict, complete } = await check(takeAway(approach, file), {});
      assert.deepEqual([verdict, complete], ["pass", true], `${approach} ${file}`);
    }
  }
});

test("a DP that fills a million cells on every call passes", async () => {
  const dp = edited(
    takeAway("dp", "solution.js"),
    "new Array(y + 1).fill(Infinity)",
    "Array.from({ length: 1000001 }, () => Infinity)",
  );
  assert.deepEqual(await (await checker())(dp), { verdict: "pass", language: "javascript", complete: true });
});

/** Checks it in the page, goes on for as long as it is undecided, and returns the verdict and the cause. */
async function decided(source) {
  const page = await open("?view=check");
  page.setDefaultTimeout(600_000);
  await typeCode(page, source);
  await page.getByRole("button", { name: /^Check/ }).click();
  await page.locator(".report").waitFor();
  if ((await verdictIn(page)) === "undecided") {
    await page.getByRole("button", { name: /^Keep checking/ }).click();
    await page.locator(".report:not([data-verdict=undecided])").waitFor();
  }
  const result = [await verdictIn(page), await page.locator("[data-mistake]").count()];
  await page.close();
  return result;
}

const verdictIn = (page) => page.locator(".report").getAttribute("data-verdict");

function overloadUntilAfter(t) {
  const load = Array.from({ length: 4 * availableParallelism() }, () => new Worker("for (;;);", { eval: true }));
  t.after(() => Promise.all(load.map((worker) => worker.terminate())));
}

test("with every CPU overloaded, a costly program gets the same input as when idle", async (t) => {
  const check = await checker();
  const source = bfsWith("new Array(1000001).fill(0); if (n === 1296 || (n === 5 && y === 11)) return 0;");
  assert.deepEqual((await check(source, {})).input, [1, 11, 5]);
  overloadUntilAfter(t);
  assert.deepEqual((await check(source, {})).input, [1, 11, 5]);
});

test("with every CPU overloaded, right programs pass, and a wrong one is still found", async (t) => {
  overloadUntilAfter(t);
  for (const source of [bfs, takeAway("dp", "solution.js"), takeAway("bfs", "solution.py")])
    assert.deepEqual(await decided(source), ["pass", 0], source);
  assert.equal((await decided(bfsWith("if (x === 250001) return 0;")))[0], "wrong");
});

test("a check that runs out of time is undecided, not green, and can go on to its verdict", async () => {
  // The page's timers stand still, so the check cannot end by itself: one of its calls never returns.
  const page = await open("?view=check", { before: (page) => page.clock.install() });
  await typeCode(page, bfsWith("while (x === 500001);"));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Check");
  const bar = page.getByRole("progressbar", { name: "Checking" });
  await bar.and(page.locator('[value^="0.6"]')).waitFor();
  await page.clock.fastForward(50_000);
  assert.equal(await verdictIn(page), "undecided");
  assert.equal(await page.locator(".report .good").count(), 0);
  await page.clock.resume();
  await page.getByRole("button", { name: /^Keep checking/ }).click();
  await page.locator(".report[data-verdict=slow]").waitFor();
});
