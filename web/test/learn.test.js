import assert from "node:assert/strict";
import { test } from "node:test";
import { field, open, parameter, press, shows } from "./support/browser.js";
import { takeAway } from "./support/programs.js";

const atStep = (scope, step) => scope.locator(`.stage[data-step="${step}"]`).waitFor();
const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

test("a step shows the graph, the queue, the line and a sentence", async () => {
  const page = await open("?view=learn&x=2&y=6&n=2&step=3");
  await atStep(page, 3);
  assert.deepEqual(await texts(page, ".sentence, .holder li, .listing [aria-current]"), [
    "2 × 2 = 4 is already seen: skip it.",
    "4 1",
    "if seen[w]: continue",
  ]);
  assert.deepEqual(await texts(page, ".graph text"), ["+2", "2", "4"]);
});

test("the keyboard steps, plays and jumps, and the address follows", async () => {
  const page = await open("?view=learn&x=2&y=6&n=2");
  await atStep(page, 0);
  for (const [key, step] of [
    ["PageDown", 1],
    ["ArrowRight", 2],
    ["PageUp", 1],
    ["End", 9],
    ["ArrowRight", 9],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await atStep(page, step);
  }
  await page.getByLabel("Speed").selectOption("20");
  await press(page, "Play");
  await atStep(page, 9);
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.getByRole("slider").fill("4");
  await page.waitForURL(/step=4/);
  await field(page, "y").fill("8");
  assert.equal(await parameter(page, "step"), null);
});

test("five searches come first, and every step of all thirteen has its sentence and line", async () => {
  const page = await open("?view=learn&x=1&y=4&n=2&lang=ko");
  const choices = page.locator(".learn > [role=group] [aria-pressed]");
  await atStep(page, 0);
  assert.equal(await choices.count(), 5);
  await press(page, "더 보기 +");
  assert.equal(await choices.count(), 13);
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
      await page.keyboard.press("PageDown");
    }
  }
});

test("each faulty search shows where it fails", async () => {
  const failures = {
    stack: "wrong",
    greedy: "wrong",
    "bfs-stale-table": "wrong",
    "bfs-shift": "budget",
    "stack-sort": "budget",
    "bfs-no-visited": "budget",
  };
  for (const [strategy, verdict] of Object.entries(failures)) {
    const page = await open(`?view=learn&strategy=${strategy}&x=3&y=3&n=1`);
    await page.locator("[data-verdict=right]").waitFor();
    await press(page, "Show me where it fails");
    await page.locator(`[data-verdict=${verdict}]`).waitFor();
    await page.close();
  }
});

test("a wrong path is drawn beside the right one", async () => {
  const page = await open("?view=learn&strategy=stack");
  await press(page, "Jump to the end");
  await shows(page, "What this search found");
  const labels = await page
    .locator("figure .canvas svg")
    .evaluateAll((drawings) => drawings.map((svg) => svg.ariaLabel));
  assert.deepEqual(labels, ["1 ×2 → 2 ×2 → 4", "1 +3 → 4"]);
});

test("the largest input scrubs and compares, and a new input replaces a run", async () => {
  const page = await open("?view=learn&x=1&y=1000000&n=1&step=1500000");
  await atStep(page, 1500000);
  assert.equal(await page.locator(".chart").count(), 3);
  await press(page, "Back");
  await atStep(page, 1499999);
  await page.locator(".comparison[aria-busy=false]").waitFor();
  assert.deepEqual((await texts(page, "[data-strategy=reverse-bfs] td")).slice(0, 2), ["19 ✓ right", "850"]);
  assert.equal(await page.locator(".comparison").getByText("out of budget").count(), 3);
  await field(page, "n").fill("2");
  await field(page, "y").fill("9");
  await shows(page, "Returns 2");
});

test("costs apply, and bad settings get a message", async () => {
  const page = await open("?view=learn&strategy=dijkstra&x=10&y=40&n=5&costs=1,9,9");
  await shows(page, "Returns 6");
  await field(page, "cost").fill("1,000");
  await shows(page, "Returns 18");
  assert.deepEqual([await parameter(page, "costs"), await field(page, "cost").inputValue()], ["1000,9,9", "1,000"]);
  await field(page, "cost").fill("1,5");
  await shows(page, "Costs: That could mean 1.5 or 15");
  await field(page, "cost").fill("2");
  await shows(await open("?view=learn&strategy=dijkstra&x=10&y=40&n=5&costs=1，000,9,9"), "Returns 18");
  await press(page, "0-1 BFS");
  await shows(page, "Costs: It must be from 0 to 1.");
  for (const [query, message] of [
    ["y=1000001", "The Solve view still answers"],
    ["strategy=dfs", "no such search"],
    ["step=999", "steps 0 to 57"],
  ]) {
    await shows(await open(`?view=learn&${query}`), message);
  }
});

test("two large searches on one page take turns", async () => {
  const page = await open("examples/basic.html");
  await page.evaluate(() => {
    document.body.innerHTML = ["bfs", "dp"]
      .map(
        (id) =>
          `<min-ops style="position:fixed" view="learn" strategy="${id}" x="1" y="1e6" n="1" step="700000"></min-ops>`,
      )
      .join("");
  });
  for (const widget of await page.locator("min-ops").all()) await atStep(widget, 700000);
});

test("full screen fits a projector, in large text", async () => {
  for (const query of ["strategy=bfs-no-visited&step=30", "x=1&y=1e6&n=1&step=900000&strategy=dijkstra"]) {
    const page = await open(`?view=learn&${query}`, { viewport: { width: 1024, height: 768 } });
    await press(page, "Full screen");
    const scrolling = await page
      .locator(".stage:fullscreen")
      .evaluate((stage) =>
        [stage, ...stage.children]
          .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.className),
      );
    assert.deepEqual(scrolling, []);
    assert.ok(
      await page
        .locator(".sentence")
        .evaluate((sentence) => Number.parseFloat(getComputedStyle(sentence).fontSize) >= 28),
    );
  }
});

test("the code on offer is the tested source file", async () => {
  const page = await open("?view=learn");
  const panel = page.locator(".take-away");
  await panel.locator("summary").click();
  for (const [name, approach] of Object.entries({ BFS: "bfs", "Reverse BFS": "reverse", DP: "dp" })) {
    await press(panel, name);
    for (const [language, file] of Object.entries({
      JavaScript: "solution.js",
      Python: "solution.py",
      Java: "Solution.java",
      "C++": "solution.cpp",
      Go: "solution.go",
    })) {
      await press(panel, language);
      assert.equal(await panel.locator("textarea").inputValue(), takeAway(approach, file));
    }
  }
});
