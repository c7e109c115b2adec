import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep, compare, field, open, parameter, press, shows, texts } from "../support/browser.js";

test("seven searches come first, and every step of all sixteen has its sentence and line", async () => {
  const page = await open("?view=learn&x=1&y=4&n=2&lang=ko");
  const choices = page.locator(".searches [aria-pressed]");
  await atStep(page, 0);
  assert.equal(await choices.count(), 7);
  await press(page, "더 보기 +");
  assert.equal(await choices.count(), 16);
  for (const choice of await choices.all()) {
    await choice.click();
    await atStep(page, 0);
    const last = Number(await page.getByRole("slider").getAttribute("max"));
    for (let step = 0; step <= Math.min(last, 20); step++) {
      await atStep(page, step);
      const [sentence, line] = await texts(page, ".sentence, .listing [aria-current]");
      assert.ok(
        line && /요/.test(sentence) && !/undefined|NaN/.test(sentence),
        `${await parameter(page, "strategy")} ${step}: ${sentence}`,
      );
      await page.keyboard.press("ArrowRight");
    }
  }
});

test("each faulty search shows where it fails", async () => {
  const failures = {
    stack: "wrong",
    "dfs-visited": "wrong",
    dfs: "budget",
    greedy: "wrong",
    "bfs-stale-table": "wrong",
    "bfs-shift": "budget",
    "stack-sort": "budget",
    "bfs-no-visited": "budget",
  };
  for (const [strategy, verdict] of Object.entries(failures)) {
    const page = await open(`?view=learn&strategy=${strategy}&x=3&y=3&n=1`);
    await atStep(page, 0);
    await press(page, "Jump to the end");
    await page.locator("[data-verdict=right]").waitFor();
    await press(page, "Show me where it fails");
    await atStep(page, 0);
    assert.equal(await page.locator("[data-verdict]").count(), 0, "the class may still guess");
    await press(page, "Jump to the end");
    await page.locator(`[data-verdict=${verdict}]`).waitFor();
    await page.close();
  }
});

test("a search that only wastes work is not said to fail", async () => {
  const page = await open("?view=learn&strategy=bfs-full-table&x=3&y=3&n=1");
  await press(page, "Show me where it wastes work");
  await page.waitForURL(/x=2&y=5&n=4/);
  assert.equal(await page.getByText("where it fails").count(), 0);
});

test("the largest input scrubs and compares, and a new input replaces a run", async () => {
  const page = await open("?view=learn&x=1&y=1000000&n=1&step=1500000");
  await atStep(page, 1500000);
  await shows(page, "Values per level");
  await press(page, "Back");
  await atStep(page, 1499999);
  await compare(page);
  assert.deepEqual((await texts(page, "[data-strategy=reverse-bfs] td")).slice(0, 2), ["19 ✓ right", "850"]);
  assert.equal(await page.locator(".comparison tbody tr").count(), 7);
  const barOf = async (id) => page.locator(`[data-strategy=${id}] .bar path`).evaluate((bar) => bar.getBBox().width);
  assert.ok((await barOf("bfs-shift")) > 4 * (await barOf("bfs")));
  await press(page, "Show all 16");
  assert.equal(await page.locator(".comparison").getByText("would time out").count(), 4);
  await page.getByText("Copy as a Markdown table").click();
  const table = (await page.locator(".markdown textarea").inputValue()).trim().split("\n");
  assert.deepEqual([table[0], table.length], ["x = 1, y = 1,000,000, n = 1", 20]);
  assert.match(table[4], /^\| BFS \| O\(y\) \| 19 ✓ right \| 601,946 \|/);
  await field(page, "n").fill("2");
  await field(page, "y").fill("9");
  await shows(page.locator("[data-strategy=bfs]"), "2 ✓ right");
});
