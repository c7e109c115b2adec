import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, open } from "../support/browser.js";

async function stillHeld(page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 300))));
  await page.requestGC();
  return page.evaluate(() => gone.filter((widget) => widget.deref()).length);
}

test("a thousand widgets come and go, and leave nothing behind", async () => {
  const page = await open("examples/basic.html");
  await answer(page, 2);
  const wrong = await page.evaluate(async () => {
    window.gone = [];
    let wrong = 0;
    for (let round = 0; round < 50; round++) {
      const answers = Array.from({ length: 20 }, (_, i) => {
        const widget = Object.assign(document.createElement("min-ops"), { x: 1, y: 2 ** (i + 1), n: 1e9 });
        widget.style.position = "fixed";
        gone.push(new WeakRef(widget));
        document.body.append(widget);
        return new Promise((resolve) =>
          widget.addEventListener("minops-solve", ({ detail }) => resolve(detail.ops === i + 1)),
        );
      });
      wrong += (await Promise.all(answers)).filter((right) => !right).length;
      document.body.replaceChildren();
    }
    return wrong;
  });
  assert.equal(wrong, 0);
  const held = await stillHeld(page);
  assert.ok(held <= 20, `${held} of 1000 are still held`);
});

/** For each view: its attributes, what to press so that it is busy, and what then shows. */
const BUSY_VIEWS = {
  map: ['x="1" y="1e6" n="1" map="1"', [".map-node"], ".map-node"],
  learn: [
    'view="learn" x="1" y="9000" n="1"',
    [".graph svg", ".play", "details:has(minops-comparison) summary"],
    ".comparison",
  ],
  practice: ['view="practice"', [".moves .double"], ".canvas"],
  check: ['view="check"', [".samples .chip", ".runner button"], "progress"],
};

for (const [view, script] of Object.entries(BUSY_VIEWS)) {
  test(`${view} widgets that are removed while busy leave nothing behind`, async () => {
    const page = await open("examples/basic.html");
    await page.evaluate(async ([attributes, presses, shown]) => {
      window.gone = [];
      for (let round = 0; round < 30; round++) {
        document.body.innerHTML = `<min-ops ${attributes}></min-ops>`;
        const widget = document.body.firstChild;
        gone.push(new WeakRef(widget));
        for (const selector of [...presses, shown]) {
          while (!widget.shadowRoot.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
          if (presses.includes(selector))
            widget.shadowRoot.querySelector(selector).dispatchEvent(new MouseEvent("click"));
          await new Promise((resolve) => setTimeout(resolve));
        }
      }
      document.body.replaceChildren();
    }, script);
    const held = await stillHeld(page);
    assert.ok(held <= 2, `${held} of 30 are still held`);
    assert.equal(await page.locator("iframe").count(), 0);
  });
}

test("a runtime that has run many inputs is freed once it is idle", async () => {
  const page = await open("examples/basic.html", { before: (page) => page.clock.install() });
  await page.evaluate(async () => {
    const { trace } = await import("../minops-check.js");
    for (let y = 2; y < 60; y++) await trace("def solution(x, y, n):\n    return 1", [1, y, 1]);
  });
  assert.equal(await page.locator("iframe").count(), 1);
  await page.clock.fastForward(30_000);
  assert.equal(await page.locator("iframe").count(), 0);
});
