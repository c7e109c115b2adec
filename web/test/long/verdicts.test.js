import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { open, press, typeCode } from "../support/browser.js";
import { checker } from "../support/checker.js";
import { bfs, bfsWith, takeAway } from "../support/programs.js";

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

test("with every CPU overloaded, a right program is passed or undecided, and blamed for nothing", async (t) => {
  const load = Array.from({ length: 4 * availableParallelism() }, () => new Worker("for (;;);", { eval: true }));
  t.after(() => Promise.all(load.map((worker) => worker.terminate())));
  const check = await checker();
  for (const source of [bfs, takeAway("dp", "solution.js"), takeAway("bfs", "solution.py")]) {
    const { verdict, cause } = await check(source, {});
    assert.deepEqual([verdict, cause], ["pass", undefined], source);
  }
});

test("a check that runs out of time is undecided, not green, and can go on", async () => {
  const page = await open("?view=check");
  page.setDefaultTimeout(120_000);
  await typeCode(page, bfsWith("for (const end = Date.now() + 2400; Date.now() < end; );"));
  await press(page, "Check");
  await page.locator(".report[data-verdict=undecided]").waitFor();
  assert.equal(await page.locator(".report .good").count(), 0);
  await page.getByRole("button", { name: /^Go on/ }).click();
  await page.getByRole("button", { name: "Stop" }).waitFor();
});
