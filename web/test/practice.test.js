import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, field, inputsInAddress, open, phone, press, shows, texts } from "./support/browser.js";
import { plainBfs } from "./support/programs.js";
import { offered, sharing } from "./support/share.js";

const unfold = (page) => page.getByText("More controls").click();
const inView = (page, selector) =>
  page.waitForFunction((selector) => {
    const box = document.querySelector("min-ops").shadowRoot.querySelector(selector)?.getBoundingClientRect();
    return box?.top >= 0 && box.bottom <= innerHeight;
  }, selector);
const review = async (page, path) => {
  await field(page, "pasted").fill(path);
  await field(page, "pasted").press("Enter");
};
const paths = (page) => page.locator(".canvas svg").evaluateAll((drawings) => drawings.map((svg) => svg.ariaLabel));

test("it hides the answer, judges each move, and undoes", async () => {
  const page = await open("?x=10&y=40&n=5");
  await page.getByRole("link", { name: "Practice" }).click();
  await shows(page, "At 10, heading for 40");
  assert.deepEqual([await paths(page), await page.locator("[data-ops]").count()], [["10"], 0]);
  await press(page, "×3");
  await shows(page, "at least 1 move too many");
  await press(page, "Undo");
  await press(page, "Hint");
  await shows(page, "Try this next: ×2");
  await press(page, "×2");
  await shows(page, "still possible");
  await press(page, "×2");
  await shows(page, "Shortest possible: 2 moves");
  assert.deepEqual(await paths(page), ["10 ×2 → 20 ×2 → 40"]);
});

test("a dead end is announced, unless the learner put that off", async () => {
  const page = await open("?view=practice&x=1&y=10&n=6");
  await press(page, "×3");
  await shows(page, "can no longer be reached");
  await unfold(page);
  await page.getByLabel("Judge only at the end").check();
  assert.equal(await page.getByText(/no longer|! ×3/).count(), 0);
  await press(page, "Finish and compare");
  await shows(page, "×3 at 1 left the shortest paths");
});

test("keys play, and the end shows both paths with the first loss marked", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5");
  await shows(page, "At 10");
  for (const key of "33r23u1111") await page.keyboard.press(key);
  await shows(page, "+5 at 20 left the shortest paths");
  assert.deepEqual(await paths(page), ["10 ×2 → 20 +5 → 25 +5 → 30 +5 → 35 +5 → 40", "10 ×2 → 20 ×2 → 40"]);
  assert.equal(await page.locator("svg").getByText("off course").count(), 1);
});

test("a long run of additions is one move", async () => {
  const page = await open("?view=practice&x=500001&y=1000000&n=1");
  await unfold(page);
  await field(page, "times").fill("many");
  await press(page, "+1");
  await shows(page, "Additions at once: That is not a number");
  await field(page, "times").fill("499,999");
  await press(page, "+1 (499,999 times)");
  await shows(page, "Shortest possible: 499,999 moves");
  await field(page, "times").fill("7");
  await press(page, "Hard");
  await page.locator(".moves .add", { hasText: /^\+\d+$/ }).click();
  await shows(page, "1 move so far");
});

test("a pasted path gets the same review, and an illegal step is named as text", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5");
  await page.getByText("Review a path you already have").click();
  for (const [path, message] of [
    ["10 → 15 → 30 → 35 → 40", "arrived in 4 moves"],
    ["10 → 15 → <b", "“<b” could not be read. Write values, as in 10 → 15 → 30"],
    ["x2 x2 +5", "at y after 2 moves, and then goes past it"],
    ["x2 +5 (2번)", "could be the total, or repeat the last move"],
    ["x*2, +5 4번", "Read as: 10 ×2 → 20 +5 (4 times) → 40"],
    ["+5 x2", "does not arrive"],
    ["10 20 35", "Step 2 (20 → 35)"],
  ]) {
    await review(page, path);
    await shows(page, message);
    assert.equal(await field(page, "pasted").inputValue(), path);
  }
});

test("a refused path shows as much as was read, and only while the refusal stands", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5");
  await page.getByText("Review a path you already have").click();
  for (const [path, message, read] of [
    ["10 15 30 41", "Step 3 (30 → 41)", ["Read so far: 10 +5 → 15 ×2 → 30"]],
    ["15 30", "must start at 10", []],
    ["x2 x2 (3번)", "count says 3", ["Read so far: 10 ×2 → 20 ×2 → 40"]],
    ["+5 ".repeat(1001), "too long", []],
    ["x3 ?", "could not be read", ["Read so far: 10 ×3 → 30"]],
    ["x2 x2", "Shortest possible", []],
  ]) {
    await review(page, path);
    await shows(page, message);
    assert.deepEqual(await texts(page, ".own .read"), read, path);
  }
});

test("an unreachable y is no exercise, and a new puzzle is solvable", async () => {
  const page = await open("?view=practice&x=2&y=5&n=4");
  await shows(page, "No path reaches this y");
  await press(page, "Hard");
  await shows(page, "heading for");
  assert.ok(plainBfs(...(await inputsInAddress(page))) >= 6);
});

test("it leads with the three moves and draws the target, and the keyboard keeps its place", async () => {
  const page = await open("?x=10&y=40&n=5");
  await page.getByRole("link", { name: "Practice" }).press("Enter");
  await shows(page, "At 10");
  assert.deepEqual(await texts(page, ".play button"), ["+5", "×2", "×3", "Hint"]);
  assert.deepEqual(await texts(page, ".practice svg text"), ["10", "?", "40"]);
  await page.locator(".moves .add").press("Enter");
  await shows(page, "At 15");
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await page.locator(".moves .add:focus").waitFor();
});

test("each pasted path's verdict comes into view, none outlasts a refusal, and Undo works at once", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5", { viewport: { ...phone.viewport, height: 500 } });
  await page.getByText("Review a path you already have").click();
  for (const path of ["+5 +5 +5 +5 +5 +5", "x2 x2"]) {
    await review(page, path);
    await inView(page, ".verdict");
  }
  await shows(page, "Shortest possible");
  await review(page, "x7");
  await shows(page, "Step 1 (×7)");
  await inView(page, ".own .error");
  assert.equal(await page.locator(".verdict .good").count(), 0);
  await review(page, "x2 x2");
  await press(page, "Undo");
  await shows(page, "At 20");
});

test("on a phone, what a press causes is in view, however long the path", async () => {
  const page = await open("?view=practice&x=1&y=1000000&n=1", { viewport: { width: 390, height: 720 } });
  for (let moves = 0; moves < 15; moves++) await press(page, "×2");
  await unfold(page);
  for (const [act, said] of [
    [() => press(page, "Hint"), "Try this next"],
    [() => page.keyboard.press("u"), "14 moves so far"],
    [() => press(page, "Finish and compare"), "does not arrive"],
    [() => press(page, "Easy"), "0 moves so far"],
  ]) {
    await page.evaluate(() => scrollTo(0, 1e5));
    await act();
    await shows(page, said);
    await inView(page, ".verdict");
  }
});

test("pasted paths and a restart leave a way back to the learner's own moves, also after a reload", async () => {
  const page = await open("?view=practice&x=10&y=40&n=5");
  await press(page, "+5");
  await page.getByText("Review a path you already have").click();
  for (const path of ["x3", "x2 x2"]) {
    await field(page, "pasted").fill(path);
    await press(page, "Review");
  }
  await page.reload();
  await shows(page, "Read as: 10 ×2 → 20 ×2 → 40");
  await press(page, "Back to my earlier moves");
  await shows(page, "At 15");
  await press(page, "Restart");
  await press(page, "×3");
  for (const at of ["At 15", "At 30"]) {
    await press(page, "Back to my earlier moves");
    await shows(page, at);
  }
});

test("no paste, Undo or restart loses a path that was made by hand", async () => {
  const page = await open("?view=practice&x=2&y=47&n=3");
  await page.getByText("Review a path you already have").click();
  for (let moves = 0; moves < 3; moves++) await press(page, "+3");
  await review(page, "+3 x2 x2");
  await press(page, "Undo");
  await review(page, "x2 x2");
  await press(page, "Back to my earlier moves");
  assert.deepEqual(await paths(page), ["2 +3 → 5 +3 → 8 +3 → 11"]);
  assert.equal(await page.getByText("Back to my earlier moves").count(), 0);
  // A pasted path that the learner went on with is their own.
  await review(page, "x3");
  for (const button of ["Undo", "×2", "Restart", "×2", "Restart"]) await press(page, button);
  await page.reload();
  for (const at of [4, 12, 11, 4]) {
    await press(page, "Back to my earlier moves");
    await shows(page, `At ${at},`);
  }
});

test("what Solve shares as text is read back, in both languages", async () => {
  for (const lang of ["en", "ko"]) {
    const solve = await sharing(`?x=400001&y=1000000&n=1&lang=${lang}`);
    for (const format of lang === "en" ? ["Plain text", "Markdown"] : ["텍스트", "마크다운"]) {
      await press(solve, format);
      const page = await open("?view=practice&x=400001&y=1000000&n=1");
      await page.getByText("Review a path you already have").click();
      await review(page, (await offered(solve)).replace(/\n+/g, "\t"));
      await shows(page, "Shortest possible: 100,000 moves");
    }
  }
});

test("a hint for a run of additions sets it up, for that move alone", async () => {
  for (const more of ["", "&compact=1"]) {
    const page = await open(`?view=practice&x=400001&y=1000000&n=1${more}`);
    await press(page, "Hint");
    await shows(page, "The first button now does that");
    assert.equal(await field(page, "times").isVisible(), more === "");
    await press(page, "+1 (99,999 times)");
    await shows(page, "At 500,000");
    await press(page, "Undo");
    assert.equal(await page.getByText("The first button").count(), 0);
    await press(page, "Hint");
    await press(page, "×2");
    await press(page, "+1");
    await shows(page, "At 800,003");
  }
});

test("a new puzzle empties the pasted path, and the keys still play", async () => {
  for (const query of ["x=10&y=40&n=5", "x=2&y=5&n=4", "x=7&y=7&n=1", "x=a"]) {
    const page = await open(`?view=practice&${query}`);
    if (query.includes("40")) {
      await page.getByText("Review a path you already have").click();
      await review(page, "x2 ?");
    }
    await page.getByRole("button", { name: "Hard" }).press("Enter");
    await shows(page, "0 moves so far");
    assert.equal(await field(page, "pasted").inputValue(), "");
    await page.locator(".body:focus-within").waitFor();
  }
});

test("the first puzzle is not one whose answer was just shown, unless the reader chose it", async () => {
  const tab = (page, name) => page.locator("nav").getByRole("link", { name }).click();
  for (const [before, puzzle] of [
    [() => {}, "At 2, heading for 47"],
    [(page) => page.reload(), "At 2, heading for 47"],
    [(page) => tab(page, "Learn").then(() => page.goBack()), "At 2, heading for 47"],
    [(page) => tab(page, "Learn").then(() => tab(page, "Check")), "At 2, heading for 47"],
    [(page) => press(page, "Example 1"), "At 10, heading for 40"],
    [
      (page) =>
        field(page, "y")
          .fill("60")
          .then(() => page.reload()),
      "At 10, heading for 60",
    ],
  ]) {
    const page = await open("");
    await answer(page, 2);
    await before(page);
    await tab(page, "Practice");
    await shows(page, puzzle);
  }
});
