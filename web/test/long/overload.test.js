// These overload the machine, so no other test runs beside them.

import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { open, typeCode } from "../support/browser.js";
import { checker } from "../support/checker.js";
import { bfs, bfsWith, takeAway } from "../support/programs.js";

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
  const check = await checker({ endsAtVerdict: true });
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
