import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, typeCode } from "../support/browser.js";
import { checker } from "../support/checker.js";
import { bfsWith, edited, takeAway } from "../support/programs.js";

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

test("a check that runs out of time is undecided, not green, and can go on to its verdict", async () => {
  // The page's timers stand still, so the check cannot end by itself: one of its calls never returns.
  const page = await open("?view=check", { before: (page) => page.clock.install() });
  await typeCode(page, bfsWith("while (x === 500001);"));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Check");
  const bar = page.getByRole("progressbar", { name: "Checking" });
  await bar.and(page.locator('[value^="0.56"]')).waitFor();
  await page.clock.fastForward(50_000);
  assert.equal(await page.locator(".report").getAttribute("data-verdict"), "undecided");
  assert.equal(await page.locator(".report .good").count(), 0);
  await page.clock.resume();
  await page.getByRole("button", { name: /^Keep checking/ }).click();
  await page.locator(".report[data-verdict=slow]").waitFor();
});
