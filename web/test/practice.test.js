import assert from "node:assert/strict";
import { test } from "node:test";
import { field, inputsInAddress, open, press, shows } from "./support/browser.js";
import { plainBfs } from "./support/programs.js";

const paths = (page) => page.locator(".canvas svg").evaluateAll((drawings) => drawings.map((svg) => svg.ariaLabel));

test("it hides the answer, judges each move, and undoes", async () => {
  const page = await open("?x=10&y=40&n=5");
  await page.getByRole("link", { name: "Try it yourself" }).click();
  await shows(page, "At 10, heading for 40");
  assert.deepEqual([await paths(page), await page.locator("[data-ops]").count()], [["10"], 0]);
  await press(page, "×3");
  await shows(page, "takes 1 more move than");
  await press(page, "Undo");
  await press(page, "Hint");
  await shows(page, "One best move from here: ×2");
  await press(page, "×2");
  await shows(page, "still possible");
  await press(page, "×2");
  await shows(page, "Shortest possible: 2 moves");
});

test("a dead end is announced, unless the learner put that off", async () => {
  const page = await open("?view=practice&x=1&y=10&n=6");
  await press(page, "×3");
  await shows(page, "can no longer be reached");
  await page.getByLabel("Judge only at the end").check();
  assert.equal(await page.getByText(/no longer|! ×3/).count(), 0);
  await press(page, "Finish and compare");
  await shows(page, "lost at 1, with ×3");
});

test("keys play, and the end shows both paths with the first loss marked", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5");
  await shows(page, "At 10");
  for (const key of "33r23u1111") await page.keyboard.press(key);
  await shows(page, "lost at 20, with +5");
  assert.deepEqual(await paths(page), ["10 ×2 → 20 +5 → 25 +5 → 30 +5 → 35 +5 → 40", "10 ×2 → 20 ×2 → 40"]);
  assert.equal(await page.locator("svg").getByText("! +5").count(), 1);
});

test("a long run of additions is one move", async () => {
  const page = await open("?view=practice&x=500001&y=1000000&n=1");
  await field(page, "times").fill("many");
  await press(page, "+1");
  await shows(page, "That is not a number");
  await field(page, "times").fill("499,999");
  await press(page, "+1");
  await shows(page, "Shortest possible: 499,999 moves");
});

test("a pasted path gets the same review, and an illegal step is named as text", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5");
  await page.getByText("Review a path you already have").click();
  for (const [path, message] of [
    ["10 → 15 → 30 → 35 → 40", "arrived in 4 moves"],
    ["10 → 15 → <b", "Step 2 (<b)"],
    ["+5 x2", "does not arrive"],
    ["10 20 35", "Step 2 (20 → 35)"],
  ]) {
    await field(page, "pasted").fill(path);
    await field(page, "pasted").press("Enter");
    await shows(page, message);
    assert.equal(await field(page, "pasted").inputValue(), path);
  }
});

test("an unreachable y is no exercise, and a new puzzle is solvable", async () => {
  const page = await open("?view=practice&x=2&y=5&n=4");
  await shows(page, "No path reaches this y");
  await press(page, "Hard");
  await shows(page, "heading for");
  assert.ok(plainBfs(...(await inputsInAddress(page))) >= 6);
});
