import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, atStep, field, open, press, shows, texts } from "./support/browser.js";

const values = (page) => Promise.all(["x", "y", "n"].map((name) => field(page, name).inputValue()));
const withClipboard = (where) => open(where, { permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, name, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page, name).selectText();
  await page.keyboard.press("ControlOrMeta+v");
}

test("leaving a field spreads a typed row, but what may be one mistyped number waits for Enter", async () => {
  const page = await open("?x=7&y=9&n=2");
  await answer(page, 1);
  await field(page, "y").selectText();
  await page.keyboard.type("1,234,56");
  await page.keyboard.press("Tab");
  await shows(page, /grouped in threes.*press Enter/);
  assert.deepEqual(await values(page), ["7", "1,234,56", "2"]);
  await field(page, "y").press("Enter");
  assert.deepEqual(await values(page), ["1", "234", "56"]);
  await field(page, "x").selectText();
  await page.keyboard.type("10 40 5");
  await shows(page, /^To fill in x, y and n/);
  await page.keyboard.press("Tab");
  await answer(page, 2);
  assert.deepEqual(await values(page), ["10", "40", "5"]);
});

test("a paste that fills the fields is undone by its button, by the keys and by Back", async () => {
  const page = await withClipboard("?x=1&y=100&n=1&path=1");
  await answer(page, 7);
  for (const undo of [() => press(page, "Undo"), () => page.keyboard.press("ControlOrMeta+z"), () => page.goBack()]) {
    await paste(page, "y", "10\t40\t5\t2\n10\t40\t30\t1");
    await answer(page, 2);
    await undo();
    await answer(page, 7);
    assert.deepEqual([await values(page), await field(page, "path").inputValue()], [["1", "100", "1"], "2"]);
  }
});

test("a pasted row is spread, or stays in its field with the reason", async () => {
  const page = await withClipboard("?x=7&y=9&n=2");
  await answer(page, 1);
  for (const [text, expected, message] of [
    ["1\r\n500\r\n", ["7", "1\t500", "2"], "That is 2 cells or lines"],
    ["10, 4o, 5", ["7", "10, 4o, 5", "2"], "In this row, y (4o) is not a number"],
    ["1 2 3 4", ["7", "1 2 3 4", "2"], "could mean 1, 2, 3 or 2, 3, 4"],
    ["10 400 100", ["7", "10 400 100", "2"], "read as one number"],
    ["y = 18\n", ["7", "y = 18", "2"], "2 operations"],
    ["1 100만 1", ["1", "100만", "1"], "19 operations"],
    ["x\ty\tn\tresult\n10\t40\t5\t2\n10\t40\t30\t1", ["10", "40", "5"], "the first of several rows"],
  ]) {
    await paste(page, "y", text);
    await shows(page, message);
    assert.deepEqual(await values(page), expected);
  }
  await field(page, "n").fill("30");
  await answer(page, 1);
  assert.equal(await page.getByText("the first of several rows").count(), 0);
});

test("two lines are no number in any other field", async () => {
  const page = await withClipboard("?view=learn&strategy=dijkstra");
  await atStep(page, 0);
  await paste(page, "cost", "1\n500");
  await shows(page, "Costs: That is not a number");
});

test("at 320 px values show whole, the header's parts stand apart, and no field makes iOS zoom", async () => {
  for (const query of [
    "x=500,001&y=1,000,000&n=1",
    "x=1&y=1e6&n=1",
    "view=learn&strategy=dijkstra&x=500001",
    "view=practice",
    "view=check",
  ]) {
    const page = await open(`?${query}&lang=ko`, { viewport: { width: 320, height: 600 } });
    await page.locator(".share-toggle").click();
    await page.locator(".share h2").waitFor();
    await page.locator("[data-ops], .waiting .error, .graph, .moves, .cm-content").first().waitFor();
    const faults = await page
      .locator("input:not([type]), select, textarea, .cm-content")
      .evaluateAll((fields) =>
        fields
          .filter(
            (one) =>
              Number.parseFloat(getComputedStyle(one).fontSize) < 16 ||
              (one.matches("input") && one.scrollWidth > one.clientWidth),
          )
          .map((one) => one.outerHTML.slice(0, 80)),
      );
    assert.deepEqual(faults, [], query);
    const boxes = await page.locator(".bar :is(.brand, a, button)").evaluateAll((parts) =>
      parts.map((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    const near = (a, b) =>
      a !== b && a.left < b.right + 8 && b.left < a.right + 8 && a.top < b.bottom && b.top < a.bottom;
    assert.deepEqual(
      boxes.filter((a) => boxes.some((b) => near(a, b))),
      [],
    );
  }
});

/** As Chrome's translator does, though without heeding translate="no". */
const translate = (page) =>
  page.locator(".widget").evaluate((widget) => {
    const walker = document.createTreeWalker(widget, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode())
      if (walker.currentNode.data.trim() && !walker.currentNode.parentNode.closest("svg"))
        nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  });

test("results stay right after a page translator has replaced their text", async () => {
  const page = await open("?x=10&y=40&n=5");
  await answer(page, 2);
  assert.equal(await page.locator("[part=answer] strong").getAttribute("translate"), "no");
  for (const [y, said] of [
    ["20", "1 operation"],
    ["41", "-1 cannot be done"],
    ["42", "-1 cannot be done"],
    ["45", "2 operations"],
  ]) {
    await translate(page);
    await field(page, "y").fill(y);
    await shows(page, said);
    assert.deepEqual(await texts(page, "[part=answer]"), [said]);
    if (said.startsWith("-1")) assert.match((await texts(page, ".reason"))[0], new RegExp(`^${y} leaves`));
  }
  const learn = await open("?view=learn&step=13");
  await atStep(learn, 13);
  await translate(learn);
  await press(learn, "Forward");
  await shows(learn, "6 + 3 = 9 is new");
});

test("the input of a report can be pasted into the fields", async () => {
  const page = await open("?x=7&y=7");
  await answer(page, 0);
  await field(page, "x").fill("x = 1, y = 4, n = 1");
  await answer(page, 2);
});
