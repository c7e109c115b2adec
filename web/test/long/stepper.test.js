// Stepping through a learner's code in the Check view, and running it on their own input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, overflowsSideways, press, shows, texts, typeCode, violations } from "../support/browser.js";
import { checked, hurried } from "../support/checker.js";
import { example } from "../support/examples.js";
import { bfs, bfsWith, edited } from "../support/programs.js";

const atStep = (page, step) => page.locator(`.stepper[data-step="${step}"]`).waitFor();
const current = async (page) => (await texts(page, ".cm-line.current"))[0];
const changed = (page) =>
  page.locator(".variables > .changed").evaluateAll((all) => all.map((one) => one.dataset.name));

test("one click opens the failing run, and the keys and the jump move through it", async () => {
  const page = await checked(example("break-too-early"));
  await press(page, "Step through it");
  await atStep(page, 0);
  assert.match(await current(page), /^const steps/);
  for (const step of [1, 2, 3]) {
    await page.keyboard.press("ArrowRight");
    await atStep(page, step);
  }
  assert.deepEqual(await texts(page, "[data-name=steps] small"), ["0", "1", "2", "3", "4"]);
  assert.deepEqual([await changed(page), await texts(page, ".cells .changed span")], [["steps"], ["0"]]);
  assert.deepEqual(await texts(page, "[data-name=queue] li"), ["2"]);
  await press(page, "Where it goes wrong");
  await atStep(page, 5);
  assert.deepEqual([await current(page), await changed(page)], ["if (next > y) break;", ["next"]]);
  assert.match(await page.locator(".stepper .sentence").innerText(), /never tried ×2/);
  assert.equal(await page.locator(".stepper .graph").getByText("×2 missed").count(), 1);
  assert.deepEqual(await violations(page), []);
  await page.keyboard.press("End");
  await shows(page, "Then it returns -1");
  await press(page, "Play");
  await atStep(page, 1);
  await page.keyboard.press("Escape");
  await page.locator(".stepper").waitFor({ state: "detached" });
  assert.equal(await page.locator(".report .primary:focus").count(), 1);
});

test("arrows in the editor move the caret, and an edit ends the trace", async () => {
  const page = await checked(example("break-too-early"));
  await press(page, "Step through it");
  await page.locator(".cm-content").press("ArrowRight");
  await atStep(page, 0);
  await page.keyboard.type(" ");
  await page.locator(".stepper").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("button", { name: "Step through it" }).isDisabled(), true);
});

test("the drawing grows with the calls of a recursion, and those are listed", async () => {
  const page = await checked(`function solution(x, y, n) {
  function go(value, count) {
    if (value >= y) return value === y ? count + 1 : Infinity;
    return Math.min(go(value + n, count + 1), go(value * 2, count + 1));
  }
  return go(x, 0);
}`);
  await press(page, "Step through it");
  const made = () => page.locator(".stepper .graph .rails").count();
  assert.equal(await made(), 0);
  await page.keyboard.press("End");
  await page.locator(".calls li").nth(2).waitFor();
  assert.deepEqual(await texts(page, ".calls li"), [
    "solution(x = 1, y = 2, n = 1)",
    "go(value = 1, count = 0)",
    "go(value = 2, count = 1)",
  ]);
  assert.equal(await made(), 2);
});

test("a crash after step 5,000 is the last step, and a report marks only the line to edit", async () => {
  const page = await checked(`function solution(x, y, n) {
  const rows = Array(9000).fill([]);
  for (let i = 0; i <= 9000; i++) {
    n += rows[i].length;
  }
}`);
  await press(page, "Step through it");
  await press(page, "Go to the crash");
  await shows(page, "The steps in between are left out. It crashes on line 4.");
  assert.deepEqual(await texts(page, "[data-name=i] dd"), ["9000"]);
  await typeCode(page, edited(bfs, "y + 1);", "y);", "|| seen[next]", "|| seen[next] !== 0"));
  await press(page, "Check");
  await shows(page, "Show the fix");
  assert.match(await page.locator(".finding").innerText(), /Line 10 skipped/);
  assert.match(String(await texts(page, ".marked")), /^const seen = [^,]*$/);
});

test("Java's full stack is the last step too", async () => {
  const page = await checked(`class Solution {
  public int solution(int x, int y, int n) {
    return 1 + solution(x + n, y, n);
  }
}`);
  await press(page, "Step through it");
  await press(page, "Go to the crash");
  await shows(page, "It crashes on line 3.");
  assert.ok(Number((await texts(page, "[data-name=x] dd"))[0]) > 100_000);
});

test("a crash can be stepped through, and an endless loop is marked with what never changes", async () => {
  const page = await checked(bfsWith("const a = null;\n  a.b;"), hurried);
  await press(page, "Step through it");
  await press(page, "Go to the crash");
  await shows(page, "It crashes on line 2.");
  assert.equal(await current(page), "a.b;");
  await typeCode(page, "function solution(x, y, n) {\n  let v = x;\n  while (v < y) v * 2;\n  return 1;\n}");
  await press(page, "Check");
  await shows(page, "The loop on line 3 was still going round when the trace stopped. From round to round, v stays 1.");
  assert.deepEqual(await texts(page, ".marked"), ["while (v < y) v * 2;"]);
});

test("on a phone lines wrap, and the line, the drawing, the player and the queue are in view together", async () => {
  const page = await open("?view=check", { viewport: { width: 390, height: 700 } });
  const long = edited(bfs, "if (next > y ||", "if (next >= y || Number.isNaN(next) || next === undefined ||");
  await typeCode(page, `${"// A long introduction.\n".repeat(30)}${long}`);
  await press(page, "Check");
  await page.locator(".fix").waitFor();
  const box = (selector) => page.locator(selector).first().boundingBox();
  const [editor, line] = [await box(".cm-editor"), await box(".marked")];
  assert.ok(line.y >= editor.y && line.y + line.height <= editor.y + editor.height, "it is scrolled away");
  assert.equal(await page.locator(".cm-scroller").evaluate((one) => one.scrollWidth - one.clientWidth), 0);
  await press(page, "Step through this one");
  for (const _ of [1, 2, 3]) await press(page, "Next move");
  for (const part of [".cm-line.current", ".stepper .graph svg", ".transport", "[data-name=queue]"]) {
    const { y, height } = await box(part);
    assert.ok(y >= 0 && y + height <= 700, `${part} is at ${y}`);
  }
  assert.deepEqual([await overflowsSideways(page), await violations(page)], [false, []]);
});

test("on a phone a level of indentation is two characters wide, and on a desktop as it was typed", async () => {
  const page = await open("?view=check");
  // Where the third line's text starts, in characters.
  const start = () =>
    page.locator(".cm-line", { hasText: "deep" }).evaluate((line) => {
      const [first, deep] = [line.parentNode.firstChild, line].map((one) => {
        const range = new Range();
        range.selectNodeContents(one.lastChild);
        return range.getBoundingClientRect();
      });
      return Math.round((deep.right - first.right) / (first.width / 4));
    });
  for (const [level, wide] of [
    ["    ", 8],
    ["  ", 4],
    ["\t", 8],
  ]) {
    await typeCode(page, `none\n${level}some\n${level}${level}deep`);
    await page.setViewportSize({ width: 1280, height: 700 });
    assert.equal(await start(), wide);
    await page.setViewportSize({ width: 360, height: 700 });
    assert.equal(await start(), 4);
  }
});

test("Run my input says that it was stopped, and why a call did not end", async () => {
  const page = await open("?view=check");
  await typeCode(page, "function solution(x, y, n) {\n  let v = x;\n  while (v < y) v * 2;\n  return 1;\n}");
  await page.getByText("Run my input").click();
  await press(page, "Example 1");
  await press(page, "Stop");
  await shows(page, "It was stopped before it had a result.");
  await press(page, "Run");
  await shows(page, /it had not ended after [\d.]+\ss, and was stopped/);
  await shows(
    page,
    "The loop on line 3 was still going round when the trace stopped. From round to round, v stays 10.",
  );
});

test("Run my input shows expected, got, the time and what was printed, and can be stepped through", async () => {
  const page = await open("?view=check");
  await typeCode(page, edited(bfsWith('console.log("<b>", y);'), "value * 2, ", ""));
  await page.getByText("Run my input").click();
  await press(page, "Example 2");
  await shows(page, "✓ 1");
  await press(page, "Example 1");
  await shows(page, "never tried ×2");
  const [expected, got, time] = await texts(page, ".own-input dd");
  assert.deepEqual([expected, got, /ms$/.test(time), await texts(page, ".output")], ["2", "3", true, ["<b> 40"]]);
  await press(page, "Step through it");
  await page.locator(".stepper").getByText("x = 10, y = 40, n = 5").waitFor();
  const y = page.locator("[name=own-y]");
  for (const [typed, message] of [
    ["2,000,000", /^y: It must be 1,000,000 at most/],
    ["1.5", /^y: /],
  ]) {
    await y.fill(typed);
    await y.press("Enter");
    assert.match(await page.getByRole("alert").innerText(), message);
    assert.equal(await y.inputValue(), typed);
  }
  await y.evaluate((field) => {
    field.value = "solution(3, 1000, 7)";
    field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  });
  await y.press("Enter");
  await page.locator(".own-input dd").first().waitFor();
  assert.deepEqual(await page.locator(".own-input input").evaluateAll((all) => all.map(({ value }) => value)), [
    "3",
    "1000",
    "7",
  ]);
});

test("a run that cannot be traced says so", async () => {
  // It reads its own text, so a traced call would return another number.
  const page = await checked("function solution(x, y, n) {\n  return String(solution).length;\n}");
  await shows(page, "there are no steps to show");
  assert.equal(await page.getByRole("button", { name: "Step through it" }).count(), 0);
});
