import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../dist/minops.js";
import { answer, atStep, open, press, shows, texts } from "./support/browser.js";
import { plainBfs, takeAway } from "./support/programs.js";
import { files, host, onDisk } from "./support/site.js";

const GUIDES = { ko: "guide.html", en: "guide.en.html" };
const engine = await load();

test("with no script each page has its language, title and preview, and the guides read whole", async () => {
  for (const [lang, file] of [["ko", "index.html"], ...Object.entries(GUIDES)]) {
    const page = await open(file, { javaScriptEnabled: false });
    const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
    assert.match(await page.title(), lang === "ko" ? /숫자 변환하기/ : /fewest operations/);
    assert.equal(await meta("title"), await page.title());
    assert.match(await meta("description"), /154538/);
    assert.ok(files[await meta("image")]);
    if (file === "index.html") continue;
    assert.equal(await page.locator("h2").count(), 8);
    for (const picture of await page.locator("min-ops").all()) assert.ok((await picture.innerText()).length > 10);
    await page.locator("details:has(figure) summary").click();
    const solution = await page.locator("[data-language=Java] pre").innerText();
    assert.equal(solution.replace(/\/\/.*/g, ""), takeAway("bfs", "Solution.java").replace(/\/\/.*/g, ""));
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    for (const link of links.filter((href) => !href.startsWith("https:")))
      assert.ok(link.startsWith("#") ? await page.locator(link).count() : files[link.split("?")[0]], link);
    // Ten minutes, at 200 words a minute in English and 150 in Korean.
    const words = (await texts(page, "main :is(h1, h2, p, li, legend)")).join(" ").split(" ").length;
    assert.ok(words <= (lang === "ko" ? 1500 : 2000), `${words} words`);
  }
});

test("both languages have just the texts that the structure asks for", () => {
  const names = (file, pattern) =>
    Array.from(
      readFileSync(new URL(`../static/guide/${file}.html`, import.meta.url), "utf8").matchAll(pattern),
      ([, name]) => name,
    );
  const asked = new Set([...names("page", /\{\{(.*?)\}\}/g), "description"]);
  assert.deepEqual(names("ko", /<!-- (.*) -->/g), names("en", /<!-- (.*) -->/g));
  assert.deepEqual(
    names("ko", /<!-- (.*) -->/g).filter((name) => !asked.has(name)),
    [],
  );
});

test("the guide's figures are those of the searches", () => {
  const pushes = (...row) => engine.search(...row).pushes.toLocaleString("en");
  assert.equal(pushes("bfs", 2, 999999, 2), pushes("reverse-bfs", 2, 999999, 2));
  for (const file of Object.values(GUIDES)) {
    for (const row of [
      ["dfs", 1, 100, 1],
      ["bfs", 1, 1e6, 1],
      ["reverse-bfs", 1, 1e6, 1],
      ["bfs", 2, 999999, 2],
    ])
      assert.match(String(files[file]), new RegExp(`[^\\d,]${pushes(...row)}[^\\d,]`));
  }
  assert.deepEqual([plainBfs(2, 21, 3), plainBfs(2, 5, 4), plainBfs(3, 29, 5)], [3, -1, 3]);
});

test("a guess plays its picture once, and then the answer unfolds", async () => {
  const page = await open(GUIDES.en);
  const question = page.locator(".predict:has([name=queue])");
  await question.scrollIntoViewIfNeeded();
  await atStep(question, 4);
  assert.equal(await question.locator("details[open]").count(), 0);
  await question.getByLabel("2", { exact: true }).check();
  await shows(question, "None. 20 and 30 are in the queue already");
  await question.getByRole("button", { name: "Play" }).waitFor();
  await atStep(question, 11);

  const puzzle = page.locator(".predict:has([name=greedy])");
  await puzzle.scrollIntoViewIfNeeded();
  for (const move of ["×3", "+5", "+5"]) await press(puzzle, move);
  await shows(puzzle, "Doubling twice needs just two");
});

test("the first screen leads to the guide in its language and theme, and the single file does not", async () => {
  const page = await open("?lang=ko");
  await page.locator("#theme").click();
  await page.getByRole("link", { name: "어떻게 풀어요?" }).click();
  await shows(page, "너비 우선 탐색");
  await page.locator(".widget.dark[lang=ko]").first().waitFor();
  await page.locator("#theme").click();
  await page.getByRole("link", { name: "English" }).click();
  await page.locator(".widget.light[lang=en]").first().waitFor();

  await page.goto(onDisk(GUIDES.en));
  await answer(page, 3);
  await page.goto(onDisk("minops-offline.html"));
  await answer(page, 2);
  assert.equal(await page.locator("a[href*=guide]").count(), 0);
  await page.getByRole("link", { name: "Check" }).click();
  await press(page, "Check");
  await shows(page, "Nothing is written yet");
  assert.equal(await page.locator("a[href*=guide]").count(), 0);
});

test("one visit to the guide keeps both guides for offline use, also where the host drops .html", async () => {
  const { url, server } = await host({ ...files, guide: files[GUIDES.ko] }, (file, response) => {
    if (file === GUIDES.ko) return response.writeHead(308, { location: "/guide" }).end();
    return file === "guide" && response.writeHead(200, { "content-type": "text/html" }).end(files[GUIDES.ko]);
  });
  const page = await open(url + GUIDES.ko, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  server.close().closeAllConnections();
  for (const file of ["guide", GUIDES.ko, GUIDES.en]) {
    await page.goto(url + file);
    await answer(page, 3);
  }
  await page.getByRole("link", { name: "go straight to the editor" }).click();
  await press(page, "A skeleton with hints");
  await press(page, "Check");
  await shows(page, "Gap 1 is still empty");
});
