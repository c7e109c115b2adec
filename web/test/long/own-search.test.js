// The drawing of a learner's own search, in the report and beside the stepper, and the report beside the code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, phone, press, shows, texts, typeCode, violations } from "../support/browser.js";
import { checked } from "../support/checker.js";
import { example } from "../support/examples.js";
import { bfs, edited } from "../support/programs.js";

const NO_MARKS = `function solution(x, y, n) {
  const queue = [[x, 0]];
  for (const [value, count] of queue) {
    if (value === y) return count;
    if (value + n <= y) queue.push([value + n, count + 1]);
    if (value * 2 <= y) queue.push([value * 2, count + 1]);
    if (value * 3 <= y) queue.push([value * 3, count + 1]);
  }
  return -1;
}`;

const sentence = async (page) => (await texts(page, ".stepper .sentence"))[0];
const lit = (page) => texts(page, ".cm-line.current");
const values = (page, look, where = ".stepper") => texts(page, `${where} .graph .value${look}`);

async function stepping(source, input, options) {
  const page = await open("?view=check", options);
  await typeCode(page, source);
  await page.getByText("Run my input").click();
  for (const [i, name] of ["x", "y", "n"].entries()) await page.locator(`[name=own-${name}]`).fill(String(input[i]));
  await press(page, "Run");
  await press(page, "Step through it");
  await page.locator(".stepper").waitFor();
  return page;
}

test("the tree grows move by move, counts its repeats, and a value leads to the line that made it", async () => {
  const page = await stepping(NO_MARKS, [2, 9, 2]);
  assert.deepEqual(await values(page, ""), ["2"]);
  await press(page, "Next move");
  assert.equal(await sentence(page), "Line 5: 4 goes into queue (2 + 2).");
  await page.keyboard.press("ArrowDown");
  assert.equal(await sentence(page), "Line 6: 4 goes into queue again, for the second time (2 × 2).");
  for (const _ of [1, 2, 3, 4]) await page.keyboard.press("ArrowDown");
  assert.equal(await sentence(page), "Line 7: 4 × 3 = 12 is over y, and not kept.");
  await press(page, "Next move");
  assert.equal(await sentence(page), "Line 5: 6 goes into queue again, for the third time (4 + 2).");
  assert.deepEqual(await values(page, ".again"), ["4"]);
  await page.locator(".stepper .graph .value", { hasText: "8" }).click();
  assert.match(String(await lit(page)), /^if \(value \* 2/);
  assert.deepEqual(await values(page, ""), ["2", "4", "4", "6", "6", "8"]);
  await press(page, "Previous move");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await sentence(page), "Line 4: value === y is false.");
  assert.deepEqual(await violations(page), []);
});

test("on a phone a value past the goal is drawn in its own step alone, as the key says", async () => {
  const page = await stepping(NO_MARKS, [2, 9, 2], phone);
  for (const _ of [1, 2, 3, 4, 5, 6]) await press(page, "Next move");
  await shows(page, "Seen before or past the goal: shown for one step.");
  assert.deepEqual(await values(page, ".skipped"), ["12"]);
  await press(page, "Next move");
  assert.deepEqual(await values(page, ".skipped"), []);
});

test("on a phone a stack's newest values stand under the value that they come from", async () => {
  const page = await stepping(example("every-path-with-a-stack"), [2, 15, 2], phone);
  for (const _ of [1, 2, 3, 4, 5]) await press(page, "Next move");
  const [parent, ...children] = await Promise.all(
    [".current", ":has-text('8')", ":has-text('12')"].map((one) => page.locator(`.stepper .value${one}`).boundingBox()),
  );
  for (const { x } of children) assert.ok(Math.abs(x - parent.x) < 60, `${x} is far from ${parent.x}`);
});

test("a rounded quotient is told as one, whether it is kept or not", async () => {
  const page = await stepping(
    `function solution(x, y, n) {
  const queue = [[y, 0]];
  for (const [value, count] of queue) {
    if (value === x) return count;
    for (const next of [value - n, value >> 1, Math.floor(value / 3)])
      if (next >= x) queue.push([next, count + 1]);
  }
  return -1;
}`,
    [4, 16, 17],
  );
  for (const _ of [1, 2, 3]) await press(page, "Next move");
  assert.equal(await sentence(page), "Line 6: 5 goes into queue (16 ÷ 3, rounded down).");
  await press(page, "Next move");
  assert.match(await sentence(page), /8 − 17 = −9 is under x, .* 8 ÷ 3 ≈ 2\.7 is under x, and not kept/);
  for (const _ of [1, 2]) await press(page, "Next move");
  assert.match(await sentence(page), /5 ÷ 2 = 2 \(rounded down\) is under x, and not kept/);
});

test("a move that is made once a call has returned names and lights its own line", async () => {
  const page = await stepping(
    `function solution(x, y, n) {
  if (x >= y) return x === y ? 0 : Infinity;
  return 1 + Math.min(solution(x + n, y, n), solution(x * 2, y, n), solution(x * 3, y, n));
}`,
    [5, 10, 7],
  );
  for (const _ of [1, 2]) await press(page, "Next move");
  assert.equal(await sentence(page), "Line 2: x >= y is true. Then line 3: solution is called with 10 (5 × 2).");
  assert.equal((await lit(page)).length, 2);
});

test("a table's moves from a cell that was never reached are told, and not drawn", async () => {
  const page = await stepping(example("counts-on-from-an-unreached-cell"), [3, 13, 4]);
  for (const _ of [1, 2, 3, 4]) await press(page, "Next move");
  assert.equal(await sentence(page), "Line 5: dp is written at 8 (4 + 4). 4 has not been reached from x.");
  assert.deepEqual([await values(page, ""), await values(page, ".current")], [["3", "7", "6", "9", "13"], []]);
  await shows(page, "Not drawn: moves from values that were never reached.");
});

test("the report draws a larger input in place of the right path, and a value opens its step", async () => {
  const page = await checked(example("break-too-early"));
  await shows(page, /^Your search on x.=.3, y.=.12, n.=.7$/);
  await shows(page, "It returns -1 here, and the answer is 2.");
  assert.deepEqual(await values(page, ".dropped", ".report"), ["12"]);
  assert.equal(await page.getByText("The right answer").count(), 0);
  await page.locator(".report .value", { hasText: /^\s*9\s*$/ }).click();
  assert.deepEqual(
    [await lit(page), await texts(page, ".stepper .input")],
    [["queue.push(next);"], ["x = 3, y = 12, n = 7"]],
  );
});

test("with an unseen move, the report has only the right path, and the stepper only the variables", async () => {
  const page = await checked(edited(bfs, "value * 3", "value * 5"));
  await shows(page, "The right answer");
  await press(page, "Step through it");
  await page.locator(".stepper .variables").waitFor();
  assert.deepEqual([await page.locator(".own-search").count(), await page.getByLabel("Next move").count()], [0, 0]);
});

test("from 1,000 px the verdict, the reason and the next step are in view beside the code", async () => {
  const page = await checked(example("a-loop-that-stops"), { viewport: { width: 1000, height: 720 } });
  await page.locator(".fix").waitFor();
  const editor = await page.locator(".cm-editor").boundingBox();
  for (const part of [".report h2", ".finding", ".report .primary", ".cause h3"]) {
    const { x, y, height } = await page.locator(part).boundingBox();
    assert.ok(x > editor.x + editor.width && y > 0 && y + height < 720, `${part} is at ${x}, ${y}`);
  }
  const [picture, room] = await Promise.all([".graph svg", ".graph"].map((one) => page.locator(one).boundingBox()));
  assert.equal(Math.round(room.width - picture.width), 20);
});

test("a pass leads on: to a copy, to the judge, and to the guide's last part", async () => {
  const page = await checked(bfs);
  await shows(page, "Copy my code");
  const links = await page.locator(".report a").evaluateAll((all) => all.map(({ href }) => href.split("/").at(-1)));
  assert.deepEqual(links, ["154538", "guide.en.html#further"]);
});
