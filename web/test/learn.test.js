import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep, compare, field, open, parameter, press, shows, texts } from "./support/browser.js";
import { takeAway } from "./support/programs.js";

test("a step shows the tree, the queue, the table, the line, the values and a sentence", async () => {
  const page = await open("?view=learn&x=2&y=6&n=2&step=3");
  await atStep(page, 3);
  assert.deepEqual(await texts(page, ".sentence, .values dd, .listing [aria-current]"), [
    "2 × 2 = 4 is already visited: skip it.",
    "2",
    "0",
    "4",
    "if w in visited: continue",
  ]);
  const drawn = await texts(page, ".graph text");
  for (const part of ["target", "start", "1 op", "Queue, front first", "size 1", "looks for 4"]) {
    assert.ok(drawn.includes(part), `${part} in ${drawn}`);
  }
  assert.deepEqual(await texts(page, ".graph .value"), ["2", "4"]);
  assert.deepEqual(await texts(page, ".graph .member"), ["2", "4"]);
  await page.keyboard.press("ArrowRight");
  await page.getByRole("slider").fill("7");
  await atStep(page, 7);
  assert.deepEqual(await texts(page, ".graph .dropped"), ["8"]);
});

test("the keyboard steps, plays and jumps, and the address follows", async () => {
  const page = await open("?view=learn&x=2&y=6&n=2");
  await atStep(page, 0);
  await page.keyboard.press("End");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await parameter(page, "step"), null);
  await page.locator(".graph").click();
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

test("a wrong path is drawn beside the right one", async () => {
  const page = await open("?view=learn&strategy=stack");
  await atStep(page, 0);
  await press(page, "Jump to the end");
  await shows(page, "What this search found");
  const labels = await page
    .locator("figure .canvas svg")
    .evaluateAll((drawings) => drawings.map((svg) => svg.ariaLabel));
  assert.deepEqual(labels, ["1 ×2 → 2 ×2 → 4", "1 +3 → 4"]);
});

test("costs apply, and bad settings get a message", async () => {
  const costs = (page, total) => shows(page.locator("[data-strategy=dijkstra]"), new RegExp(`^${total} .*lowest cost`));
  const page = await open("?view=learn&strategy=dijkstra&x=10&y=40&n=5&costs=1,9,9");
  await compare(page);
  await costs(page, 6);
  await field(page, "cost").fill("1,000");
  await costs(page, 18);
  assert.deepEqual([await parameter(page, "costs"), await field(page, "cost").inputValue()], ["1000,9,9", "1,000"]);
  await field(page, "cost").fill("1,5");
  await shows(page, "Costs: That could mean 1.5 or 15");
  await field(page, "cost").fill("2");
  await costs(await compare(await open("?view=learn&strategy=dijkstra&x=10&y=40&n=5&costs=1，000,9,9")), 18);
  await press(page, "More +");
  await press(page, "0-1 BFS");
  await shows(page, "0-1 BFS takes no cost above 1, so this runs with costs 1, 1, 1.");
  await atStep(page, 0);
  for (const [query, message] of [
    ["y=1000001", "The Solve view still answers"],
    ["strategy=astar", "no such search"],
    ["step=999", "steps 0 to 57"],
    ["versus=astar", "no such search to compare with"],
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

test("choosing a search keeps the input on show, and Space then plays", async () => {
  const page = await open("?view=learn&strategy=dp");
  await atStep(page, 0);
  await press(page, "Greedy");
  await atStep(page, 0);
  assert.deepEqual(await Promise.all(["x", "y", "n"].map((name) => field(page, name).inputValue())), ["2", "12", "2"]);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
});

test("two searches share one player, which also jumps by level", async () => {
  const page = await open("?view=learn&x=1&y=4&n=3");
  await page.getByLabel("A second search beside it").selectOption("stack");
  await page.locator(".pane").nth(1).waitFor();
  assert.equal(await parameter(page, "versus"), "stack");
  await press(page, "Jump to the end");
  await page.locator("[data-verdict=wrong]").waitFor();
  const [queue, stack] = await texts(page, ".outcome");
  assert.match(queue, /Returns 1.*right/);
  assert.match(stack, /Returns 2.*wrong.*the answer is 1/);

  const levels = await open("?view=learn");
  await atStep(levels, 0);
  const counts = [];
  for (let i = 0; i < 4; i++) {
    const before = await levels.locator(".stage").getAttribute("data-step");
    await press(levels, "Next level");
    await levels.locator(`.stage[data-step]:not([data-step="${before}"])`).waitFor();
    counts.push(Number((await texts(levels, ".values dd"))[1]));
  }
  assert.deepEqual(
    counts,
    [0, 1, 2, 3].map((level) => level + counts[0]),
  );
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
      assert.equal(await panel.locator("pre").textContent(), takeAway(approach, file));
      const coloured = (colour) => panel.locator(`pre [style*=${colour}]`).allTextContents();
      assert.ok((await coloured("accent")).includes("return"));
      assert.deepEqual(
        await coloured("muted"),
        takeAway(approach, file).match(file.endsWith("py") ? /#.*/g : /\/\/.*/g) ?? [],
      );
    }
  }
});

test("the code's comments are in the page's language, and nothing else of it changes", async () => {
  const page = await open("?view=learn&lang=ko");
  await page.locator(".take-away summary").click();
  const offered = await page.locator(".take-away textarea").inputValue();
  const [comment, source] = [/\/\/.*/g, takeAway("bfs", "solution.js")];
  assert.equal(offered.replace(comment, ""), source.replace(comment, ""));
  assert.deepEqual(
    offered.match(comment).filter((line) => !/[가-힣]/.test(line)),
    [],
  );
});
