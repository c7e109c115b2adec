// The page around the widget: its tabs, its header, and what it remembers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, atStep, field, inputsInAddress, open, press, shows, site } from "./support/browser.js";

const tab = (page, name) => page.locator("nav").getByRole("link", { name }).click();

test("the input on show goes along to every view and every search", async () => {
  const page = await open("?view=practice");
  await shows(page, "At 2, heading for 47");
  await tab(page, "Solve");
  await answer(page, 6);
  await tab(page, "Learn");
  await atStep(page, 0);
  assert.deepEqual(await inputsInAddress(page), [2, 47, 3]);
  await press(page, "Greedy");
  await tab(page, "Check");
  await tab(page, "Practice");
  await shows(page, "At 2, heading for 47");
});

test("the header and the widget stand still from tab to tab, and a finger has 44 px", async () => {
  for (const width of [320, 390, 600, 1280]) {
    const page = await open("", { viewport: { width, height: 720 }, hasTouch: true });
    const layouts = new Set();
    for (const name of ["Learn", "Check", "Practice", "Solve"]) {
      await tab(page, name);
      await page.locator(`.view-${name.toLowerCase()}`).waitFor();
      const { height, ...widget } = await page.locator(".widget").boundingBox();
      layouts.add(JSON.stringify([widget, await page.locator("h1").boundingBox()]));
    }
    assert.equal(layouts.size, 1, [...layouts].join("\n"));
    for (const target of await page.locator(":is(.bar, footer) :is(a, button)").all()) {
      const box = await target.boundingBox();
      assert.ok(Math.min(box.width, box.height) >= 44 && box.x + box.width <= width, JSON.stringify(box));
    }
  }
});

const scrolledTo = (page, position) => page.waitForFunction((to) => Math.abs(scrollY - to) < 2, position);
const scroll = (page, position) =>
  page.evaluate((to) => {
    scrollTo(0, to);
    return new Promise(requestAnimationFrame);
  }, position);

test("Back and Forward return to where the reader had scrolled, also after a reload", async () => {
  const page = await open("?x=1&y=1e18&n=1", { viewport: { width: 390, height: 500 } });
  await answer(page, 58);
  await page.locator("footer").scrollIntoViewIfNeeded();
  const position = await page.evaluate(() => scrollY);
  assert.ok(position > 1000);
  await page.getByRole("link", { name: "Check" }).dispatchEvent("click");
  await page.locator(".cm-content").waitFor();
  await scrolledTo(page, 0);
  await scroll(page, 120);
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await page.locator(".cm-content").waitFor();
    await page.goBack();
    await scrolledTo(page, position);
    await page.goForward();
    await scrolledTo(page, 120);
  }
});

test("a reload and Back from another page keep the place, and a link that is opened afresh does not", async () => {
  const page = await open("?x=1&y=1e18&n=1", { viewport: { width: 390, height: 500 } });
  await answer(page, 58);
  const address = page.url();
  await scroll(page, 900);
  await page.reload();
  await scrolledTo(page, 900);
  await scroll(page, 700);
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.goBack();
  await scrolledTo(page, 700);
  await page.goto(site.url);
  await page.goto(address);
  await answer(page, 58);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the next visit has the chosen language and theme, unless its link or an embed says otherwise", async () => {
  const page = await open("");
  await press(page, "Switch to dark theme");
  await press(page, "한국어");
  for (const [query, look] of [
    ["?lang=en", ".dark[lang=en]"],
    ["?embed=1", ".light[lang=en]"],
    ["", ".dark[lang=ko]"],
  ]) {
    await page.goto(site.url + query);
    await page.locator(`.widget${look}`).waitFor();
  }
  const stored = await page.evaluate(() => localStorage["minops.preferences.v1"]);
  assert.deepEqual(JSON.parse(stored), { lang: "ko", theme: "dark" });
  await page.evaluate(() => localStorage.setItem("minops.preferences.v1", '{"lang":[1],"theme":"pink"}'));
  await page.goto(site.url);
  await page.locator(".widget.light[lang=en]").waitFor();
  assert.equal(await field(page, "y").inputValue(), "40");
});

test("Korean counts with 번, and never with 회", () => {
  const folder = new URL("../src/", import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  sources.push("../static/guide/ko.html");
  assert.ok(sources.length > 100);
  assert.deepEqual(
    sources.filter((file) => /[\d}] ?회/.test(readFileSync(new URL(file, folder), "utf8"))),
    [],
  );
});

test("no view takes a shortcut of the browser's", async () => {
  const keys =
    "Alt+ArrowLeft Alt+ArrowRight Alt+Home Alt+Enter Control+1 Control+u Control+h Control+r Control+PageDown";
  for (const [query, target, more] of [
    ["x=1&y=1000&n=1&map=1", ".map-node[tabindex='0']", "Meta+ArrowLeft Shift+Space"],
    ["view=learn&step=3", ".stage", "Meta+ArrowLeft Shift+Space"],
    ["view=practice", ".moves .add", "Shift+Backspace"],
    ["view=check#code=f(1)%0Ag(2)", ".cm-content", "Control+Shift+k Control+i Control+m"],
  ]) {
    const page = await open(`?${query}`);
    await page.locator(target).waitFor();
    const taken = await page.locator(target).evaluate(
      (element, names) =>
        names.filter((name) => {
          const last = name.split("+").at(-1);
          const held = ["Alt", "Control", "Meta", "Shift"].map((one) => name.includes(`${one}+`));
          const [altKey, ctrlKey, metaKey, shiftKey] = held;
          const code = last.length > 1 ? last : (/\d/.test(last) ? "Digit" : "Key") + last.toUpperCase();
          const init = { key: last.replace("Space", " "), code, altKey, ctrlKey, metaKey, shiftKey };
          const flags = { bubbles: true, cancelable: true, composed: true };
          return !element.dispatchEvent(new KeyboardEvent("keydown", { ...init, ...flags }));
        }),
      `${keys} ${more}`.split(" "),
    );
    assert.deepEqual(taken, [], query);
  }
});
