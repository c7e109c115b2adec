// Writing a solution from nothing: the starter, the skeleton, and one programming language for the whole site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STARTERS } from "../src/learn/solutions/starters.ts";
import { heard, listenFor, open, post, press, shows, site, texts, typeCode } from "./support/browser.js";
import { edited, sample, takeAway } from "./support/programs.js";

const holds = (page, text) => shows(page.locator(".cm-content"), text);
const tab = (page, name) => page.locator("nav").getByRole("link", { name }).click();
const menu = (page) => page.getByLabel("Language");
const edits = (page) => page.evaluate(() => JSON.parse(localStorage["minops.draft.v1"]).edits);

test("the untouched starter is told where to begin, and the skeleton opens beside it", async () => {
  const page = await open("?view=check", { before: listenFor("minops-check") });
  await press(page, "The judge’s starter");
  await press(page, "Check");
  assert.equal((await heard(page, 1))[0].verdict, "wrong");
  assert.deepEqual(await texts(page, ".report :is(h2, button, a, summary)"), [
    "Nothing is written yet",
    "A skeleton with hints",
    "Read the guide",
  ]);
  await press(page, "A skeleton with hints");
  await page.locator("[aria-pressed=true]:focus", { hasText: "Skeleton" }).waitFor();
  await press(page, "Hint 2");
  await shows(page, "No operation makes a number smaller");
  assert.equal(await page.getByText("after > y").count(), 0);
  await press(page, "Show the line");
  await holds(page, "if (after > y) continue;");
  await press(page, "Check");
  await shows(page, "Gap 1 is still empty");
  await page.reload();
  await holds(page, "if (after > y) continue;");
  assert.equal((await edits(page)).own, STARTERS.javascript);
});

test("a revealed line leaves the learner's own alone, and a fault in that gets the usual report", async () => {
  const page = await open("?view=check");
  const own = edited(takeAway("bfs", "solution.js"), "after > y", "after >= y");
  await press(page, "Skeleton");
  await typeCode(page, own);
  await press(page, "Hint 2");
  await press(page, "Show the line");
  assert.deepEqual([await texts(page, ".revealed"), (await edits(page)).skeleton], [["if (after > y) continue;"], own]);
  await press(page, "Check");
  // A link inside the widget hands the focus on to the view that it opens.
  await page.locator("[data-mistake=bound] a").press("Enter");
  await page.locator(".view-learn .body:focus").waitFor();
});

test("an author who hides the fix hides the skeleton", async () => {
  const page = await post('<min-ops view="check" hide="fix"></min-ops>');
  await press(page, "The judge’s starter");
  await press(page, "Check");
  await shows(page, "Nothing is written yet");
  assert.equal(await page.getByText(/skeleton|queue/i).count(), 0);
});

test("one programming language holds across Check, Learn and the guide, and changes no written code", async () => {
  const page = await open("?view=check");
  const chooseInLearn = async (from, to) => {
    await tab(page, "Learn");
    await page.locator(".take-away summary").click();
    await page.locator(".take-away").getByRole("button", { name: from, exact: true, pressed: true }).waitFor();
    await press(page.locator(".take-away"), to);
    await tab(page, "Check");
  };
  await menu(page).selectOption("python");
  await press(page, "The judge’s starter");
  await holds(page, "def solution");
  await chooseInLearn("Python", "Java");
  await holds(page, "class Solution");
  assert.equal(await menu(page).inputValue(), "java");

  await page.goto(`${site.url}guide.en.html#write`);
  assert.ok(await page.getByLabel("Java", { exact: true }).isChecked());
  await press(page, "A skeleton with hints");
  await holds(page, "ArrayDeque");
  await page.getByLabel("C++").check();
  await holds(page, "unordered_set");
  await page.goBack();
  await holds(page, "using namespace std");

  await typeCode(page, sample("greedy", "py"));
  await chooseInLearn("Python", "JavaScript");
  assert.deepEqual([await menu(page).inputValue(), (await edits(page)).own], ["python", sample("greedy", "py")]);
  await press(page, "Skeleton");
  await holds(page, "new Set()");
});
