// Two searches on one stage, and the table under them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep, compare, field, open, parameter, phone, press, shows, texts } from "../support/browser.js";

async function ended(query) {
  const page = await open(`?view=learn&${query}`);
  await atStep(page, 0);
  await press(page, "Jump to the end");
  await page.locator(".outcome").nth(1).waitFor();
  return page;
}

/** By trying every path. */
function lowestCost(x, y, n, costs) {
  if (x >= y) return x === y ? 0 : Infinity;
  return Math.min(...[x + n, 2 * x, 3 * x].map((next, op) => costs[op] + lowestCost(next, y, n, costs)));
}

test("two searches that go by costs get the same ones, and those of a link stand", async () => {
  for (const [query, costs] of [
    ["strategy=dijkstra&versus=zero-one-bfs", [1, 0, 1]],
    ["strategy=zero-one-bfs&versus=dijkstra", [1, 0, 1]],
    ["strategy=dijkstra&versus=zero-one-bfs&costs=0,1,1", [0, 1, 1]],
    ["strategy=dijkstra&versus=zero-one-bfs&costs=１,０,%201", [1, 0, 1]],
  ]) {
    const page = await ended(`${query}&compact=1`);
    const outcome = `Returns ${lowestCost(2, 18, 2, costs)} ✓ lowest cost`;
    assert.deepEqual(await texts(page, ".outcome"), [outcome, outcome]);
    await shows(page.locator(".heading"), `costs ${costs.join(", ")}`);
  }
});

test("beside Dijkstra, BFS is judged by cost too, on the stage, in the table and in its Markdown", async () => {
  const page = await compare(await ended("x=2&y=18&n=2&versus=dijkstra"));
  assert.equal(lowestCost(2, 18, 2, [1, 2, 5]), 6);
  assert.deepEqual(await texts(page, ".outcome"), [
    "Its path costs 10 ✗ not the lowest: the answer is 6",
    "Returns 6 ✓ lowest cost",
  ]);
  const rows = ["10 ✗ not the lowest", "6 ✓ lowest cost"];
  assert.deepEqual(await texts(page, "tr:is([data-strategy=bfs], [data-strategy=dijkstra]) td:first-of-type"), rows);
  const markdown = await page.locator(".markdown textarea").inputValue();
  for (const part of ["costs 1, 2, 5", `| BFS | O(y) | ${rows[0]} |`, `| Dijkstra | O(y log y) | ${rows[1]} |`])
    assert.ok(markdown.includes(part), `${part} in ${markdown}`);
  await press(page, "Full screen");
  await shows(page.locator(".stage:fullscreen .heading"), "costs 1, 2, 5");
  assert.deepEqual(await texts(await ended("x=2&y=18&n=2&versus=dijkstra&costs=1,1,1"), ".outcome"), [
    "Returns 2 ✓ right",
    "Returns 2 ✓ right",
  ]);
});

test("a search gets its verdict as it ends, and nothing gives the other's answer away", async () => {
  const page = await open("?view=learn&versus=stack&step=43");
  await atStep(page, 43);
  assert.deepEqual(await texts(page, ".outcome, figcaption, table"), ["Returns 5 ✗ wrong", "What DFS (stack) found"]);
  await press(page, "Jump to the end");
  await atStep(page, 57);
  assert.deepEqual(await texts(page, ".outcome"), ["Returns 4 ✓ right", "Returns 5 ✗ wrong: the answer is 4"]);
});

test("each take of shift() draws the moves that it costs, and adds them up", async () => {
  const page = await open("?view=learn&strategy=bfs-shift");
  let moved = 0;
  for (let step = 0; step <= 13; step++) {
    await atStep(page, step);
    const [sentence] = await texts(page, ".sentence");
    const waiting = sentence.startsWith("Take") ? await page.locator(".graph .entry").count() : 0;
    moved += waiting;
    assert.equal(await page.locator(".shifted").count(), waiting);
    await shows(page.locator(".graph"), new RegExp(`Queue: ${moved} moves? by shift`));
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(moved, 12);
  assert.deepEqual(await texts(page, ".legend li"), ["waiting", "now", "done", "dropped", "target"]);
});

test("after a choice in a menu the arrow keys step, and up and down still walk through it by keyboard", async () => {
  const page = await open("?view=learn");
  await atStep(page, 0);
  const versus = page.getByLabel("A second search beside it");
  await versus.focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await page.waitForURL(/versus=reverse-bfs/);
  await page.locator(".pane").nth(1).waitFor();
  await page.keyboard.press("ArrowRight");
  await atStep(page, 1);
  const speed = page.getByLabel("Speed");
  await speed.focus();
  await speed.selectOption("5");
  await page.keyboard.press("ArrowDown");
  await page.locator('.stage[data-step]:not([data-step="1"])').waitFor();
  assert.deepEqual([await parameter(page, "versus"), await speed.inputValue()], ["reverse-bfs", "5"]);
  assert.equal((await texts(speed, "option")).at(-1), "1,000/s");
});

test("the code to take away stays in its language, through a bad input and a reload", async () => {
  const page = await open("?view=learn");
  await page.locator(".take-away summary").click();
  await press(page, "Java");
  const isJava = () => page.locator(".take-away pre[aria-label='BFS, Java']").waitFor({ state: "attached" });
  await field(page, "y").fill("");
  await shows(page, "The search starts once");
  await isJava();
  await page.reload();
  await isJava();
  // Earlier releases stored it only with the approach.
  await page.evaluate(() => localStorage.removeItem("minops.preferences.v1"));
  await page.reload();
  await isJava();
});

test("costs that no search on the stage uses are no measure, in the table or in its Markdown", async () => {
  const page = await compare(await open("?view=learn&strategy=dijkstra&x=2&y=18&n=2"));
  await page.locator("[name=cost]").nth(2).fill("7");
  await shows(page, "14 ✗ not the lowest");
  await press(page, "BFS");
  await press(page, "Show all 16");
  await page.locator(".comparison[aria-busy=false]", { hasText: "Answer" }).waitFor();
  const rows = "tr:is([data-strategy=bfs], [data-strategy=dijkstra], [data-strategy=zero-one-bfs]) td:first-of-type";
  assert.deepEqual(await texts(page, rows), Array(3).fill("2 ✓ right"));
  const markdown = await page.locator(".markdown textarea").inputValue();
  assert.doesNotMatch(markdown + (await texts(page, ".comparison")), /cost/i);
});

test("a cost that a search does not take is lowered, also where nobody could change it", async () => {
  for (const [query, costs, said] of [
    ["strategy=zero-one-bfs&versus=dijkstra&costs=0,2,5", [0, 1, 1], "0-1 BFS takes no cost above 1,"],
    ["strategy=dijkstra&versus=zero-one-bfs&costs=7,0,1", [1, 0, 1], "0-1 BFS takes no cost above 1,"],
    ["strategy=dijkstra&versus=dijkstra&costs=1,2e6,5", [1, 1e6, 5], "Dijkstra takes no cost above 1,000,000,"],
  ]) {
    const page = await ended(`${query}&compact=1`);
    await shows(page, `${said} so this runs with costs ${costs.join(", ")}.`);
    assert.deepEqual(
      await texts(page, ".outcome"),
      Array(2).fill(`Returns ${lowestCost(2, 18, 2, costs)} ✓ lowest cost`),
    );
  }
});

test("both searches are explained, and the costs of their moves say why one lost", async () => {
  const page = await ended("strategy=dijkstra&versus=bfs");
  assert.deepEqual(await texts(page, ".lesson b"), ["Dijkstra:", "BFS:"]);
  await shows(
    page,
    "BFS never looks at the costs. The moves that it chose add up to 10, and those of the cheapest path to 6.",
  );
  const costs = (await texts(page, "figure svg text")).filter((text) => text.startsWith("cost"));
  assert.deepEqual(
    costs,
    [1, 2, 2, 1, 5, 5].map((cost) => `cost ${cost}`),
  );
});

test("a search that goes by costs never speaks of a count", async () => {
  for (const strategy of ["dijkstra", "zero-one-bfs"]) {
    const page = await open(`?view=learn&strategy=${strategy}`);
    for (let step = 0; step < 12; step++) {
      await atStep(page, step);
      assert.doesNotMatch(await page.locator(".stage").textContent(), /count/);
      await page.keyboard.press("ArrowRight");
    }
  }
});

test("a tree that does not fit ends with the row of its goal, and only the goal has a ring", async () => {
  for (const viewport of [phone.viewport, { width: 1280, height: 720 }]) {
    const page = await open("?view=learn&strategy=dijkstra&versus=bfs&step=34", { viewport });
    await atStep(page, 34);
    const rows = (await texts(page.locator(".graph").first(), "text")).filter((text) => / ops?$/.test(text));
    assert.deepEqual(rows.slice(-3), ["2 ops", "3 ops", "4 ops"]);
  }
  const page = await open("?view=learn&x=2&y=18&n=2&step=3");
  await shows(page, "already visited");
  assert.equal(await page.locator(".graph rect[fill=none]").count(), 0);
});

test("with large numbers, a picture's words stay apart and on its card", async () => {
  for (const lang of ["en", "ko"]) {
    const query = `x=500001&y=1000000&n=1&strategy=bfs&versus=dijkstra&costs=999999,2,5&lang=${lang}`;
    const page = await open(`?view=learn&${query}`);
    await atStep(page, 0);
    for (const step of [999_995, 999_996, 999_997, Number(await page.locator("[type=range]").getAttribute("max"))]) {
      const faults = await page.locator("min-ops").evaluate(async (widget, step) => {
        widget.step = step;
        const holder = document.body.appendChild(document.createElement("div"));
        holder.innerHTML = await (await widget.picture("svg")).text();
        const card = holder.firstChild.getBoundingClientRect();
        const boxes = [...holder.querySelectorAll("text[font-size='15']")].map((text) => text.getBoundingClientRect());
        const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 12;
        const isOut = (box) => box.right > card.right || box.bottom > card.bottom - 12;
        return [boxes.length >= 2, boxes.filter((box) => isOut(box) || boxes.some((other) => meet(box, other))).length];
      }, step);
      assert.deepEqual(faults, [true, 0], `${lang} ${step}`);
    }
  }
});
