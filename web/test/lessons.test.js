// What Learn teaches: levels, recursion, the groups of searches, and room for the picture and the reason.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../dist/minops.js";
import { CATALOGUE } from "../src/learn/catalogue.ts";
import { answer, atStep, open, parameter, phone, press, texts } from "./support/browser.js";
import { plainBfs } from "./support/programs.js";

const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function at(query, step, options) {
  const page = await open(`?view=learn&step=${step}&${query}`, options);
  await atStep(page, step);
  return page;
}
const sentenceAt = async (query, step) => (await texts(await at(query, step), ".sentence"))[0];

test("a finished level is named, with its limits where a value was dropped", async () => {
  for (const [query, step, sentence] of [
    ["x=10&y=40&n=5&lang=ko", 5, "1번으로 만들 수 있는 수는 15, 20, 30뿐이에요. 15부터 꺼내요."],
    ["x=10&y=40&n=5", 17, "Up to y, only 25, 40, 35 are new after 2 operations. Take 25."],
    ["x=10&y=25&n=7", 5, "Up to y, only 17, 20 are new after 1 operation. Take 17."],
    ["x=10&y=40&n=5", 9, "Take 20 (count 1): it has waited longest."],
    ["x=10&y=40&n=5&strategy=reverse-bfs", 5, "Down to x, only 35, 20 are new after 1 backward step. Take 35."],
    ["x=1&y=1000&n=10", 17, "Up to y, 8 values are new after 2 operations. Take 21."],
    // Its queue may hold values of earlier levels.
    ["x=10&y=40&n=5&strategy=bfs-no-visited", 5, "Take 15 (count 1): it has waited longest."],
  ])
    assert.equal(await sentenceAt(query, step), sentence);
});

test("bfs shows a visited set, and bfs-distance the table of the same step", async () => {
  const [set, table] = [await at("x=10&y=40&n=5", 11), await at("x=10&y=40&n=5&strategy=bfs-distance", 11)];
  assert.deepEqual(await texts(set, ".member"), ["10", "15", "20", "25", "30", "40"]);
  assert.equal((await texts(table, ".cell")).at(-1), "40 3");
  assert.deepEqual(await texts(set, ".entry, .sentence"), await texts(table, ".entry, .sentence"));
});

test("recursion shows its calls and its repeats, and a mark that shuts out the short way", async () => {
  const page = await at("strategy=dfs", 49);
  assert.deepEqual(await texts(page, ".entry"), ["30 3 ops", "25 2 ops", "20 1 op", "10 0 ops"]);
  assert.deepEqual(await texts(page, ".sentence"), ["Enter 30 again, which makes 3 times. All its work is repeated."]);
  assert.deepEqual(await texts(page, ".graph .value.current"), ["30"]);
  assert.deepEqual((await texts(page, ".graph .value.again")).sort(), ["20", "25", "30", "35"]);
  await press(page, "Jump to the end");
  await page.locator("[data-verdict=right]").waitFor();
  assert.deepEqual(await texts(page, ".graph .value.current"), ["10", "20", "40"]);
  assert.equal(
    await sentenceAt("strategy=dfs-visited", 32),
    "10 × 2 = 20 would count just 1, but a way of 2 got there first: skip it.",
  );
});

test("each search is in the group that its results put it in", async () => {
  const engine = await load();
  for (const [id, { group, failsOn = [2, 47, 3] }] of Object.entries(CATALOGUE)) {
    const { answer: got, finished } = engine.search(id, ...failsOn);
    const seen = !finished ? "slow" : got === plainBfs(...failsOn) ? "right" : "wrong";
    assert.equal(seen, group === "costs" ? "right" : group, id);
  }
});

test("on a phone the groups open from one button, with the rare searches folded", async () => {
  const page = await at("", 0, phone);
  await press(page, "Search: BFS");
  const group = (name) => texts(page.getByRole("group", { name, exact: true }), "button");
  assert.deepEqual([await group("Wrong"), await group("With costs")], [["Greedy", "Recursion + visited"], []]);
  await press(page, "More +");
  await press(page, "Dijkstra");
  await page.getByRole("button", { name: "Search: Dijkstra", expanded: false }).waitFor();
  assert.equal(await parameter(page, "strategy"), "dijkstra");
});

test("on a laptop the reason is in view, and a small drawing fills its room", async () => {
  for (const query of ["lang=ko", "strategy=bfs-shift", "strategy=dfs-visited", "versus=dfs", "strategy=dijkstra"]) {
    const { y, height } = await (await at(query, 0, LAPTOP)).locator(".lesson").last().boundingBox();
    assert.ok(y + height <= 768, `${query}: ${y + height}`);
  }
  const heightOf = async (page) => (await page.locator(".graph .value").boundingBox()).height;
  const [small, large] = [await at("x=1&y=4&n=3", 1, LAPTOP), await at("x=1&y=70&n=1", 1, LAPTOP)];
  assert.ok((await heightOf(small)) > 1.5 * (await heightOf(large)));
  const solve = await open("", LAPTOP);
  await answer(solve, 2);
  const { width } = await solve.locator(".canvas svg").boundingBox();
  assert.ok(width > 520 && width < 700, `${width}`);
});
