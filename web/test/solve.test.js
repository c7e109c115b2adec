import assert from "node:assert/strict";
import { test } from "node:test";
import { josa } from "../src/language/language.ts";
import {
  address,
  answer,
  compare,
  drawn,
  field,
  open,
  overflowsSideways,
  parameter,
  phone,
  press,
  shows,
} from "./support/browser.js";
import { files, host } from "./support/site.js";

const values = (page) => Promise.all(["x", "y", "n"].map((name) => field(page, name).inputValue()));

test("the first screen is solved, and loads nothing of the other views", async () => {
  const { url, requests } = await host();
  const page = await open(url);
  await answer(page, 2);
  assert.deepEqual(await drawn(page), ["10", "×2", "20", "×2", "40"]);
  assert.equal(await page.evaluate(() => window.minOps(1, 1e6, 1)), 19);
  assert.deepEqual(requests.filter((file) => file.endsWith(".js")).sort(), ["minops-app.js", "minops-engine.part.js"]);
  await press(page, "Example 3");
  await answer(page, -1);
  await shows(page, "leave only 0, 2.");
});

test("the form stands, and keeps what is pasted, while the engine loads", async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { url } = await host(
    files,
    (file, response) => file.includes("engine") && held.then(() => response.end(files[file])),
  );
  const page = await open(url);
  await shows(page, "Loading the solver");
  await field(page, "y").fill("1 10 1");
  release();
  await answer(page, 3);
});

test("typing solves, and the address reproduces the screen", async () => {
  const page = await open("?lang=ko&theme=dark");
  await field(page, "x").fill("500,001");
  await field(page, "y").fill("100만");
  await field(page, "n").fill("1");
  await answer(page, 499999);
  const copy = await open(await address(page));
  await answer(copy, 499999);
  assert.deepEqual(await values(copy), ["500,001", "100만", "1"]);
  assert.deepEqual(await drawn(copy), ["500,001", "+1", "499,999번", "1,000,000"]);
  assert.equal(await copy.locator(".widget.dark").count(), 1);
});

test("half-typed input shows no error and no stale answer; a pause names the cause", async () => {
  const page = await open("", { before: (page) => page.clock.install() });
  await answer(page, 2);
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page, "y").fill("");
  await field(page, "y").pressSequentially("1.000");
  assert.equal(await page.locator("[role=alert], [data-ops], [part=path] svg").count(), 0);
  await page.clock.runFor(1000);
  assert.match(await page.locator(".field:has([name=y]) [role=alert]").textContent(), /could mean 1 or 1000/);
  assert.equal(await field(page, "y").inputValue(), "1.000");
});

test("IME composition is neither cut short nor handled twice", async () => {
  const page = await open("?x=1&y=100&n=1");
  await answer(page, 7);
  await page.evaluate(() => {
    window.solved = [];
    addEventListener("minops-solve", ({ detail }) => solved.push(detail.y));
  });
  await field(page, "y").press("End");
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ["ㅁ", "마", "만"])
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "만" });
  await answer(page, 19);
  assert.equal(await field(page, "y").inputValue(), "100만");
  assert.deepEqual(await page.evaluate(() => solved), [1e6]);
});

test("a pasted row fills all three fields, but one grouped number and typing do not", async () => {
  const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await answer(page, 2);
  await page.evaluate(() => navigator.clipboard.writeText("1\t10\t6\t3\r\n"));
  await field(page, "n").press("ControlOrMeta+v");
  await answer(page, 3);
  await field(page, "y").fill("10 400 500");
  assert.deepEqual(await values(page), ["1", "10 400 500", "6"]);
  await field(page, "x").fill("");
  await field(page, "x").pressSequentially("10 40 30");
  await field(page, "x").press("Enter");
  assert.deepEqual(await values(page), ["10", "40", "30"]);
});

test("every drawing fits a phone, with no text cut off or overlapping", async () => {
  for (const query of [
    "x=1&y=1e18&n=1",
    "x=500000000000000001&y=1e18&n=1",
    "x=1&y=1e18&n=999999999999999999&working=1",
    "x=7&y=7&n=3",
    "x=2&y=999999999999999999&n=1e17&working=1",
    "x=1&y=933119&n=1",
  ]) {
    const page = await open(`?${query}`, phone);
    await page.locator("[part=path] svg").waitFor();
    assert.equal(await overflowsSideways(page), false, query);
    const faults = await page.locator("[part=path] svg").evaluate((svg) => {
      const frame = svg.getBoundingClientRect();
      const texts = [...svg.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
      const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
      return texts.filter(
        ([, box]) =>
          box.left < frame.left ||
          box.right > frame.right ||
          box.height < 12 ||
          texts.some(([, other]) => overlap(box, other)),
      );
    });
    assert.deepEqual(
      faults.map(([text]) => text),
      [],
      query,
    );
  }
});

test("-1 is explained, summarised when long, and input outside the judge's limits is noted", async () => {
  const page = await open("?x=40&y=10&n=5");
  await shows(page, "40 is already past 10");
  await shows(page, "The judge would not ask this");
  await field(page, "x").fill("2 999 4");
  await shows(page, "999 leaves 3 when divided by 4, but the numbers you can make up to there leave only 0, 2.");
  assert.equal(await page.getByText("23 more").isVisible(), false);
  await page.getByText("Show the working").click();
  await shows(page, "23 more");
  await press(page, "Show all 33 products");
  await page.reload();
  await shows(page, "972");
  const picture = await page.locator("min-ops").evaluate(async (widget) => (await widget.picture("svg")).text());
  assert.match(picture, />972</);
  await page.getByText("Show the working").click();
  await page.waitForURL((url) => !url.searchParams.has("working"));
});

test("paths are chosen by button, by number and on the map", async () => {
  const page = await open("?x=1&y=1000000&n=1");
  await press(page, "Previous path");
  assert.equal(await parameter(page, "path"), "339");
  await press(page, "Random path");
  assert.notEqual(await parameter(page, "path"), "339");
  await field(page, "path").fill("341");
  await field(page, "path").press("Enter");
  await shows(page, "choose one from 1 to 340");
  await field(page, "path").fill("1");
  await field(page, "path").press("Enter");
  assert.equal(await parameter(page, "path"), "0");
  await press(page, "Map of all");
  await press(page, "27");
  await page.getByRole("button", { name: "27", exact: true, pressed: true }).waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await press(page, "Map of all");
  assert.ok((await drawn(page)).includes("18"));
  await field(page, "y").fill("6");
  assert.equal(await parameter(page, "path"), null);
});

test("Back returns to the view before", async () => {
  const page = await open("?x=1&y=10&n=1");
  await page.getByRole("link", { name: "Learn" }).click();
  await compare(page);
  await shows(page.locator("[data-strategy=bfs]"), "3 ✓ right");
  await page.goBack();
  await answer(page, 3);
});

test("Korean particles follow the number's sound", () => {
  const said = [
    [3, "을"],
    [5, "을"],
    [10, "은"],
    [7, "으로"],
    [6, "으로"],
    [1e12, "을"],
    ["10000000000000000", "을"],
    [0, "이에요"],
    [-1, "이에요"],
    [2, "이에요"],
  ];
  assert.deepEqual(
    said.map(([number, particle]) => josa(number, particle).replace(/[\d,-]/g, "")),
    ["을", "를", "은", "로", "으로", "를", "을", "이에요", "이에요", "예요"],
  );
});
