import assert from "node:assert/strict";
import { test } from "node:test";
import { atStep, open, phone, press, shows, texts } from "../support/browser.js";

const SEARCHES = "bfs stack bfs-shift reverse-bfs dp greedy bfs-stale-table stack-sort bfs-no-visited dijkstra".split(
  " ",
);

/** Goes through the first steps inside the page, and describes the drawing at each. */
async function survey(page, most = 120) {
  await atStep(page, 0);
  return page.locator(".stage").evaluate(async (stage, most) => {
    const slider = stage.querySelector("[type=range]");
    const seen = [];
    for (let step = 0; step <= Math.min(most, slider.max); step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      while (stage.dataset.step !== String(step)) await new Promise((resolve) => setTimeout(resolve));
      // A longer sentence leaves the drawing less room, which it learns before the next paint.
      const room = [...stage.querySelectorAll(".graph")].map((graph) => graph.clientHeight).join();
      if (room !== seen.at(-1)?.room) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const drawings = [...stage.querySelectorAll(".graph svg")];
      const labels = drawings.flatMap((svg) => {
        const frame = svg.parentNode.getBoundingClientRect();
        return [...svg.querySelectorAll("text")].map((text) => {
          const { left, right, top, bottom } = text.getBoundingClientRect();
          return {
            text: text.textContent,
            size: Number.parseFloat(getComputedStyle(text).fontSize) * svg.getScreenCTM().a,
            clipped: left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom,
          };
        });
      });
      seen.push({
        room,
        markup: drawings.map((svg) => svg.innerHTML).join(),
        smallest: Math.min(...labels.map(({ size }) => size)),
        clipped: labels.filter(({ clipped }) => clipped).map(({ text }) => `${text} at step ${step}`),
      });
    }
    return seen;
  }, most);
}

function assertFits(steps, leastSize, name) {
  assert.deepEqual(
    steps.flatMap(({ clipped }) => clipped),
    [],
    name,
  );
  const smallest = Math.min(...steps.map((step) => step.smallest));
  assert.ok(smallest >= leastSize - 0.05, `${name}: ${smallest} px`);
}

test("on a phone, every step of each search's example changes the picture, which fits", async () => {
  for (const strategy of SEARCHES) {
    const page = await open(`?view=learn&strategy=${strategy}`, phone);
    const steps = await survey(page);
    assert.deepEqual(
      [...steps.keys()].filter((i) => steps[i].markup === steps[i - 1]?.markup),
      [],
      strategy,
    );
    assertFits(steps, 11, strategy);
    await page.close();
  }
});

test("wide, deep and paired runs fit", async () => {
  for (const [query, width] of [
    ["x=2&y=47&n=3", 1280],
    ["x=2&y=47&n=3&versus=reverse-bfs&lang=ko", 320],
    ["x=1&y=50&n=1&strategy=stack", 360],
    ["strategy=dp&versus=bfs-shift&embed=1", 288],
    ["x=100000&y=1000000&n=100000", 360],
  ]) {
    assertFits(await survey(await open(`?view=learn&${query}`, { viewport: { width, height: 720 } })), 11, query);
  }
});

const inView = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((parts) =>
      parts.every(
        (part) => part.getBoundingClientRect().top >= 0 && part.getBoundingClientRect().bottom <= innerHeight,
      ),
    );

test("the stage, its sentence and the player share the first screen, or one screen of a phone", async () => {
  for (const query of ["", "&lang=ko&versus=stack", "&strategy=dijkstra"]) {
    const page = await open(`?view=learn${query}`, { viewport: { width: 1280, height: 720 } });
    await atStep(page, 0);
    assert.ok(await inView(page, ".graph, .sentence, .transport"), query);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.locator(".panes").evaluate((panes) => scrollBy(0, Math.floor(panes.getBoundingClientRect().top)));
    assert.ok(await inView(page, ".graph, .sentence, .transport"), query);
  }
});

test("full screen is in large text, with the inputs, a choice of search and the verdict", async () => {
  for (const query of ["strategy=stack&x=1&y=50&n=1", "x=1&y=1e6&n=1&strategy=dijkstra"]) {
    const page = await open(`?view=learn&${query}`, { viewport: { width: 1024, height: 768 } });
    await press(page, "Full screen");
    const stage = page.locator(".stage:fullscreen");
    await shows(stage, "x = 1, y = ");
    assertFits(await survey(page, 105), 18, query);
    assert.ok(await inView(page, ".graph, .sentence, .transport"), query);
    assert.ok(await page.locator(".sentence").evaluate((p) => Number.parseFloat(getComputedStyle(p).fontSize) >= 28));
    await stage.getByLabel("Search", { exact: true }).selectOption("reverse-bfs");
    await atStep(page, 0);
    await press(stage, "Jump to the end");
    await stage.locator("[data-verdict=right]").waitFor();
  }
});

test("the button leaves the host's own full screen alone", async () => {
  const page = await open("examples/basic.html");
  await page.evaluate(() => {
    document.body.innerHTML = '<div id="slide"><button id="go">Go</button><min-ops view="learn"></min-ops></div>';
    go.onclick = () => slide.requestFullscreen();
  });
  await press(page, "Go");
  await page.locator("#slide:fullscreen").waitFor();
  await press(page, "Full screen");
  await page.locator(".stage:fullscreen").waitFor();
  await press(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement?.id === "slide");
});

test("every variable on show is in the pseudocode, which full screen keeps at any size", async () => {
  for (const strategy of SEARCHES) {
    const page = await open(`?view=learn&strategy=${strategy}`);
    await atStep(page, 0);
    const listing = await page.locator(".listing").innerText();
    for (const name of await texts(page, ".values dt")) assert.match(listing, new RegExp(`\\b${name}\\b`), strategy);
    await page.close();
  }
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
    [360, 640],
    [640, 360],
  ]) {
    const page = await open("?view=learn&strategy=dijkstra&step=2&compact=1", { viewport: { width, height } });
    await press(page, "Full screen");
    await page.locator(".stage:fullscreen .listing [aria-current]").waitFor();
    await page.keyboard.press("ArrowRight");
    await atStep(page, 3);
    assert.ok(await inView(page, ".graph, .listing [aria-current], .transport"), `${width} × ${height}`);
    assert.ok((await page.locator(".graph").boundingBox()).height > 150, `${width} × ${height}`);
  }
});

test("on a phone and in its iframes, two searches keep the queue and the stack, whatever is unfolded", async () => {
  for (const [embed, width, height] of [
    ["", 360, 640],
    ["&embed=1", 360, 680],
    ["&embed=1", 288, 500],
  ]) {
    const page = await open(`?view=learn&versus=stack${embed}`, { viewport: { width, height }, hasTouch: true });
    assertFits(await survey(page, 30), 11, `${embed} ${width}`);
    for (const holder of ["Queue, front first", "Stack, top first"]) await shows(page.locator(".panes"), holder);
    const before = (await page.locator(".panes").boundingBox()).height;
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    if (embed) await page.locator(".rest > summary").click();
    else assert.ok((await heightOf("body")) - (await heightOf(".lesson + .lesson")) < 1400);
    assert.equal((await page.locator(".panes").boundingBox()).height, before);
    assert.ok(await page.locator(".keys").isHidden());
  }
});

test("in a narrow frame no input, menu or button is cut off", async () => {
  for (const query of [
    "view=learn&x=1&y=1000000&n=1",
    "view=learn&x=9900&y=10050&n=50&versus=bfs-shift",
    "y=1000000",
  ]) {
    for (const lang of ["en", "ko"]) {
      const page = await open(`?embed=1&lang=${lang}&${query}`, { viewport: { width: 288, height: 700 } });
      await page.locator(".graph svg, [data-ops]").first().waitFor();
      const cut = await page.locator(".field input, select, .transport button").evaluateAll((parts) =>
        parts.flatMap((part) => {
          const { font } = getComputedStyle(part);
          const context = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
          const needs = part.matches("select")
            ? context.measureText(part.selectedOptions[0].text).width + 26
            : part.scrollWidth;
          return needs > part.clientWidth || part.getBoundingClientRect().right > innerWidth ? part.outerHTML : [];
        }),
      );
      assert.deepEqual(cut, [], `${query} ${lang}`);
    }
  }
});
