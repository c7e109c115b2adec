import assert from "node:assert/strict";
import { test } from "node:test";
import { address, answer, drawn, field, open, parameter, press, shows } from "./support/browser.js";

const paths = (page) => page.locator(".canvas svg").evaluateAll((drawings) => drawings.map((svg) => svg.ariaLabel));

async function embedded(attributes) {
  const page = await open("examples/basic.html");
  await page.evaluate((markup) => {
    document.body.innerHTML = markup;
  }, `<min-ops ${attributes}></min-ops>`);
  const set = (name, value) =>
    page.locator("min-ops").evaluate((widget, pair) => widget.setAttribute(...pair), [name, value]);
  return { page, set };
}

test("the map is a setting, which a reload and an attribute bring back", async () => {
  const page = await open("?x=1&y=1000000&n=1");
  await press(page, "Map of all");
  assert.equal(await parameter(page, "map"), "1");
  await page.reload();
  await page.locator(".map-node").first().waitFor();
  await press(page, "Map of all");
  assert.equal(await parameter(page, "map"), null);
  const embed = await embedded('x="10" y="40" n="5" map="1"');
  await answer(embed.page, 2);
  assert.deepEqual(await drawn(embed.page), ["10", "×2", "20", "×2", "40"], "one path needs no map");
  await embed.set("y", "1e6");
  await embed.page.locator(".map-node").first().waitFor();
});

test("the host's new input drops the reader's path, and keeps its own", async () => {
  const { page, set } = await embedded('x="1" y="1000000" n="1"');
  await press(page, "Next path");
  await set("y", "1000000");
  assert.equal(await field(page, "path").inputValue(), "2", "the same input is not a new one");
  await set("y", "10");
  await answer(page, 3);
  assert.equal(await page.getByRole("alert").count(), 0);
  await set("path", "7");
  await set("y", "933119");
  await answer(page, 30);
  assert.equal(await field(page, "path").inputValue(), "8");
  await field(page, "y").fill("10");
  await answer(page, 3);
  assert.equal(await page.getByRole("alert").count(), 0, "the reader's own new input starts at the first path");
});

test("the host's new input, search or costs drop the reader's step, and keep its own", async () => {
  const { page, set } = await embedded('view="learn" strategy="dijkstra" x="2" y="18" n="2" step="3"');
  for (const [name, value] of Object.entries({ y: "12", costs: "1,1,1", strategy: "dp" })) {
    await press(page, "Forward");
    await page.locator('.stage[data-step="4"]').waitFor();
    await set(name, value);
    await page.locator('.stage[data-step="3"]').waitFor();
  }
});

test("properties return what the host or the reader set, also before the element is defined", async () => {
  const page = await open("examples/basic.html");
  await page.evaluate(() => {
    const early = document.implementation.createHTMLDocument().createElement("min-ops");
    early.y = 80;
    document.body.replaceChildren(early);
  });
  await answer(page, 3);
  const read = () => page.locator("min-ops").evaluate(({ y, n, path }) => [y, n, path ?? null]);
  assert.deepEqual(await read(), [80, undefined, null]);
  await field(page, "n").fill("70");
  assert.deepEqual(await read(), ["80", "70", null]);
});

test("a flag is on when bare, 1 or true, and off when 0, false or null; other values are named", async () => {
  const { page } = await embedded("compact");
  const isOn = async (value) => {
    await page.locator("min-ops").evaluate((widget, value) => (widget.compact = value), value);
    return (await page.locator("[name=y]").count()) === 0;
  };
  await answer(page, 2);
  assert.equal(await page.locator("[name=y]").count(), 0);
  for (const [on, off] of [
    [1, 0],
    ["1", "0"],
    [true, false],
    [" True", "false"],
    ["", null],
    ["compact", undefined],
  ])
    assert.deepEqual([await isOn(off), await isOn(on), await page.getByRole("alert").count()], [false, true, 0], on);
  assert.equal(await isOn("yes"), false);
  await shows(page, "compact: Write it bare");
  await (await open("?x=1&y=1e6&n=1&map")).locator(".map-node").first().waitFor();
});

test("a host's empty value unsets a setting, and a reader's empty field is still an error", async () => {
  const { page } = await embedded(
    'view="learn" x="" y="" n="" strategy="" versus="" step="" steps="" costs="" hide=""',
  );
  await page.locator(".graph svg").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  for (const empty of ["", null, undefined]) {
    await page.locator("min-ops").evaluate((widget) => Object.assign(widget, { view: "solve", y: 80 }));
    await answer(page, 3);
    await page.locator("min-ops").evaluate((widget, y) => Object.assign(widget, { y, view: y, code: y }), empty);
    await answer(page, 2);
  }
  await field(page, "y").fill("");
  await page.locator("[name=y][aria-invalid=true]").waitFor();
});

test("a path that a link names wrongly is explained in the link's own numbers", async () => {
  await shows(await open("?x=1&y=1000000&n=1&path=340"), "path counts from 0: here it can be 0 to 339.");
  await shows(await open("?x=10&y=40&n=5&path=1"), "here it can be only 0.");
});

test("a Practice attempt outlives a stray digit and a reload, and stays out of the address", async () => {
  const page = await open("?view=practice&x=2&y=47&n=3");
  await page.getByText("More controls").click();
  await page.getByLabel("Judge only at the end").check();
  for (const move of ["×3", "+3"]) await press(page, move);
  await field(page, "y").press("End");
  await field(page, "y").press("1");
  await shows(page, "heading for 471");
  await field(page, "y").press("Backspace");
  await shows(page, "At 9, heading for 47.");
  await page.reload();
  await shows(page, "At 9, heading for 47.");
  assert.ok(await page.getByLabel("Judge only at the end").isChecked());
  assert.equal(new URL(await address(page)).search, "?x=2&y=47&n=3&view=practice");
  assert.deepEqual(await page.evaluate(() => ({ ...sessionStorage })), {
    "minops.practice.v1":
      '{"judgeLater":true,"attempts":{"2 47 3":{"moves":' +
      '[{"op":"triple","times":"1"},{"op":"add","times":"1"}],"closed":false}}}',
  });
  const other = await page.context().newPage();
  await other.goto(await address(page));
  await shows(other, "At 2, heading for 47.");
});

test("damaged storage is no attempt, and an embed stores none", async () => {
  for (const stored of [
    "{",
    "null",
    '{"attempts":{"2 47 3":null}}',
    '{"attempts":{"2 47 3":{"moves":[{"op":"add","times":"1"}],"older":[null]}}}',
    '{"attempts":{"2 47 3":{"moves":[{"op":"fly"},7]}}}',
  ]) {
    const page = await open("?view=practice", {
      before: (page) => page.addInitScript((text) => sessionStorage.setItem("minops.practice.v1", text), stored),
    });
    await press(page, "×2");
    assert.deepEqual(await paths(page), ["2 ×2 → 4"], stored);
  }
  const embed = await open("?view=practice&embed=1");
  await press(embed, "×2");
  assert.equal(await embed.evaluate(() => sessionStorage.length), 0);
});

test("Back undoes whatever replaced the input", async () => {
  for (const [view, button] of [
    ["", "Example 3"],
    ["view=practice", "Hard"],
    ["view=learn&strategy=greedy", "Show me where it fails"],
  ]) {
    const page = await open(`?${view}`);
    await field(page, "y").fill("7,654");
    await press(page, button);
    assert.notEqual(await field(page, "y").inputValue(), "7,654");
    await page.goBack();
    assert.equal(await field(page, "y").inputValue(), "7,654", button);
  }
});

test("Back keeps the language and the theme", async () => {
  const page = await open("");
  await page.getByRole("link", { name: "Practice" }).click();
  await press(page, "Switch to dark theme");
  await press(page, "한국어");
  await page.goBack();
  await page.locator(".widget.dark.view-solve[lang=ko]").waitFor();
  assert.equal(new URL(await address(page)).search, "?x=10&y=40&n=5&lang=ko&theme=dark");
});

/** Counts history writes by the page's own clock, and refuses them on request, as Safari does. */
async function withWatchedHistory() {
  const watch = () => {
    window.writes = [];
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...args) => {
        writes.push(performance.now());
        if (window.refusing) throw new DOMException("Too often", "SecurityError");
        write(...args);
      };
    }
  };
  const page = await open("", { before: (page) => page.clock.install().then(() => page.addInitScript(watch)) });
  await answer(page, 2);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

test("no 30 seconds hold 100 history writes, whatever causes them, and the last one arrives", async () => {
  const page = await withWatchedHistory();
  for (let round = 0; round < 40; round++) {
    await page.locator("min-ops").evaluate(async (widget, round) => {
      for (let i = 0; i < 6; i++) {
        widget.y = 100 * round + i + 50;
        await widget.updateComplete;
      }
      if (round % 2) [...widget.shadowRoot.querySelectorAll(".chip")][round % 3].click();
    }, round);
    await page.clock.runFor(1000);
  }
  await field(page, "y").fill("77");
  await page.clock.runFor(30_000);
  assert.equal(await parameter(page, "y"), "77");
  const writes = await page.evaluate(() => writes);
  const busiest = Math.max(
    ...writes.map((start) => writes.filter((time) => time >= start && time <= start + 30_000).length),
  );
  assert.ok(busiest > 50 && busiest < 100, `${busiest} writes`);
});

test("a refused write is tried again, and is still a stop for Back", async () => {
  const page = await withWatchedHistory();
  await page.evaluate("refusing = true");
  await field(page, "y").fill("77");
  await press(page, "Example 3");
  await page.clock.runFor(20_000);
  assert.equal(await parameter(page, "y"), "40");
  await page.evaluate("refusing = false");
  await page.clock.runFor(3000);
  assert.equal(await parameter(page, "y"), "5");
  await page.goBack();
  assert.equal(await field(page, "y").inputValue(), "77");
});
