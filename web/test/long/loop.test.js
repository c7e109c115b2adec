// One idea from a search: steps, autoplay, and a compact stage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep, field, heard, listenFor, open, phone, post, press, site } from "../support/browser.js";

const learn = (attributes, options) => post(`<min-ops view="learn" ${attributes}></min-ops>`, options);
const stepOf = async (page) => Number(await page.locator(".stage").getAttribute("data-step"));
const listening = { before: listenFor("minops-step") };

/** Watches for longer than the two seconds that a loop rests at its last step, and misses no step in between. */
async function standsStill(page) {
  await page.waitForTimeout(300);
  const step = await stepOf(page);
  const moved = await page.locator(".stage").evaluate(
    (stage) =>
      new Promise((resolve) => {
        new MutationObserver(() => resolve(true)).observe(stage, { attributeFilter: ["data-step"] });
        setTimeout(resolve, 2500, false);
      }),
  );
  assert.equal(moved, false);
  return step;
}

test("the player stays within steps, which keep their numbers, until the reader asks another question", async () => {
  const page = await learn('steps="4-12"');
  await atStep(page, 4);
  for (const [button, step] of [
    ["Jump to the end", 12],
    ["Forward", 12],
    ["Back", 11],
    ["First step", 4],
    ["Back", 4],
    ["Forward", 5],
  ]) {
    await press(page, button);
    await atStep(page, step);
  }
  assert.deepEqual(await page.getByRole("slider").evaluate(({ min, max }) => [min, max]), ["4", "12"]);
  await page.locator("min-ops").evaluate((widget) => (widget.steps = "2-6"));
  await atStep(page, 2);
  await field(page, "y").fill("18");
  await atStep(page, 0);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("steps may be typed in several ways, and what is no range of this run is named", async () => {
  const page = await learn("");
  const range = async (steps) => {
    await page.locator("min-ops").evaluate((widget, steps) => (widget.steps = steps), steps);
    await page.locator(".graph svg").waitFor();
    const ends = await page.getByRole("slider").evaluate(({ min, max }) => `${min} ${max}`);
    return [ends, await page.getByText("steps must be a range").count()];
  };
  for (const steps of [" 4 – 12 ", "4~12", "４－１２", "4..12"])
    assert.deepEqual(await range(steps), ["4 12", 0], steps);
  assert.deepEqual(await range("7"), ["7 7", 0]);
  assert.deepEqual(await range("50-999"), ["50 57", 0]);
  for (const steps of ["12-4", "4-", "a-b", "1-2-3", "58-60"]) assert.deepEqual(await range(steps), ["0 57", 1], steps);
});

test("autoplay repeats its steps while it is in view, and a reader's pause lasts", async () => {
  const page = await post(
    '<min-ops view="learn" compact autoplay steps="4-6"></min-ops><p style="height:4000px">',
    listening,
  );
  const steps = (await heard(page, 5)).map(({ step }) => step);
  assert.deepEqual(steps.slice(0, 5), [4, 5, 6, 4, 5]);
  const scrollTo = (y) => page.evaluate((y) => scrollTo(0, y), y);
  await scrollTo(3000);
  await standsStill(page);
  await scrollTo(0);
  await press(page, "Pause");
  await scrollTo(3000);
  await page.waitForTimeout(100);
  await scrollTo(0);
  await standsStill(page);
});

test("with less motion preferred it waits for Play, and with no player the space bar stops it", async () => {
  const calm = await learn('autoplay steps="4-6"', { reducedMotion: "reduce" });
  await atStep(calm, 4);
  assert.equal(await standsStill(calm), 4);
  await press(calm, "Play");
  await atStep(calm, 6);
  const bare = await learn('compact autoplay hide="player"', listening);
  // Polling could miss a step that is on show for half a second.
  assert.equal((await heard(bare, 2))[1].step, 1);
  assert.equal(await bare.locator("button, input").count(), 0);
  await bare.keyboard.press("Tab");
  await bare.keyboard.press("Space");
  await bare.keyboard.press("End");
  assert.ok((await standsStill(bare)) < 57);
});

test("a tap on the drawing stops a loop that has no player, and another starts it again", async () => {
  const page = await learn('compact autoplay steps="4-6" hide="player"', { ...phone, hasTouch: true });
  await atStep(page, 5);
  await page.locator(".graph").tap();
  const step = await standsStill(page);
  await page.locator(".graph").tap();
  await atStep(page, step === 4 ? 5 : 4);
  const still = await learn('compact steps="4-6" hide="player"', { ...phone, hasTouch: true });
  await atStep(still, 4);
  await still.locator(".graph").tap();
  assert.equal(await standsStill(still), 4);
});

test("an iframe loops too, and its link opens the whole search at that step", async () => {
  const page = await open(`${site.url}?embed=1&view=learn&compact&steps=4-6&autoplay`);
  await atStep(page, 6);
  await press(page, "Pause");
  const { search } = new URL(await page.getByRole("link").getAttribute("href"));
  assert.match(search, /^\?x=2&y=17&n=3&view=learn&step=[456]$/);
});

test("a compact stage is as tall as its drawing needs, and keeps that height from step to step", async () => {
  for (const options of [phone, {}]) {
    const heightOf = async (attributes, step = 0, later = 6) => {
      const page = await learn(`compact ${attributes}`, options);
      await atStep(page, step);
      const { height } = await page.locator("min-ops").boundingBox();
      if (!attributes.includes("seen")) await page.locator(".member").first().waitFor();
      else assert.equal(await page.locator(".member").count(), 0);
      await page.locator("min-ops").evaluate((widget, later) => (widget.step = later), later);
      await atStep(page, later);
      assert.equal((await page.locator("min-ops").boundingBox()).height, height);
      return height;
    };
    const small = await heightOf('x="1" y="4" n="1"');
    assert.ok(small < 580 && small < (await heightOf("")), `${small} px`);
    assert.ok((await heightOf('steps="0-3"', 0, 3)) <= small, "two rows keep their table");
    assert.ok((await heightOf('steps="4-6"', 4)) < (await heightOf("")));
    assert.ok((await heightOf('x="1" y="4" n="1" hide="seen,player"')) <= small - 90);
  }
});
