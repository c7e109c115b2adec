import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSite } from "../tools/site.ts";
import { answer, downloaded, open, press, shows, site } from "./support/browser.js";
import { files, host } from "./support/site.js";

const PUBLIC = "https://minops.test/app/";
const offered = (page) => page.locator(".share textarea").inputValue();

/** Answers the public address from memory: no request leaves the browser. */
const published = (page) =>
  page.context().route(`${PUBLIC}**`, (route) => {
    const file = new URL(route.request().url()).pathname.replace("/app/", "") || "index.html";
    return route.fulfill({
      body: files[file] ?? "",
      contentType: file.endsWith(".html") ? "text/html" : "text/javascript",
    });
  });

/** The build under test has a public address when it is about to be published. */
const LOCAL = process.env.MINOPS_PUBLIC_URL ? (await host(await buildSite(""))).url : site.url;

async function sharing(address, options) {
  const page = await open(address, { before: published, ...options });
  await page.locator(".share-toggle").click();
  await page.locator(".share summary").click();
  return page;
}

test("each destination leads with one thing, and the snippets work when pasted", async () => {
  const page = await sharing(`${PUBLIC}?x=1&y=100만&n=1&path=7`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Copy");
  await shows(page, "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${PUBLIC}?x=1&y=1000000&n=1&path=7&lang=en`);
  await press(page, "Tistory");
  const iframe = await offered(page);
  assert.match(iframe, /lang=en&amp;theme=light&amp;embed=1" title="minops: x = 1, y = 1,000,000, n = 1"/);
  await press(page, "Your own site");
  const element = await offered(page);
  const blog = await host({ "index.html": `<div style="width:600px">${iframe}</div>${element}` });
  const post = await open(blog.url, { before: published });
  await answer(post, 19);
  await answer(post.frameLocator("iframe"), 19);
  const spare = await post
    .frameLocator("iframe")
    .locator("main")
    .evaluate((main) => main.clientHeight - main.firstElementChild.offsetHeight);
  assert.ok(spare >= 0 && spare < 80, `the frame has ${spare}px to spare`);
  await press(page, "velog or Naver");
  await press(page, "Copy picture");
  await shows(page, "Copied.");
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
});

test("pictures stand alone", async () => {
  const page = await sharing(`${LOCAL}?x=500001&y=1e6&n=1&lang=ko&theme=dark`);
  const svg = String((await downloaded(page, () => press(page, "SVG 받기"))).content);
  assert.doesNotMatch(svg, /var\(|class=|<!--/);
  assert.match(svg, /<title>x = 500,001.*<rect[^>]*fill="#1f2536".*>499,999번</s);
  const { name, content } = await downloaded(page, () => press(page, "PNG 받기"));
  assert.equal(name, "minops-500001-1000000-1.png");
  assert.equal(content.readUInt32BE(16), 2 * Number(/width="(\d+)"/.exec(svg)[1]));
  assert.equal(
    await offered(page),
    "x = 500,001, y = 1,000,000, n = 1. 최소 연산 499,999번. 500,001 +1 (499,999번) → 1,000,000",
  );
});

test("the map exports like the path", async () => {
  const page = await sharing(`${LOCAL}?x=1&y=1e6&n=1`);
  const picture = async () => String((await downloaded(page, () => press(page, "Download SVG"))).content);
  assert.doesNotMatch(await picture(), />27</);
  await press(page, "Map of all");
  await page.locator(".map-node").first().waitFor();
  assert.match(await picture(), />27</);
});

test("the link and both snippets carry the map", async () => {
  const page = await sharing(`${PUBLIC}?x=1&y=1e6&n=1&step=3`);
  await press(page, "Map of all");
  assert.equal(await offered(page), `${PUBLIC}?x=1&y=1000000&n=1&map=1&lang=en`);
  for (const destination of ["Tistory", "Your own site"]) {
    await press(page, destination);
    const post = await open((await host({ "index.html": await offered(page) })).url, { before: published });
    await (destination === "Tistory" ? post.frameLocator("iframe") : post).locator(".map-node").first().waitFor();
  }
});

test("text and Markdown are offered, selected where there is no clipboard", async () => {
  const page = await sharing(`${LOCAL}?x=10&y=40&n=5`, {
    before: (page) => page.addInitScript("delete Navigator.prototype.clipboard"),
  });
  await press(page, "Markdown");
  assert.equal(await offered(page), "**Fewest operations: 2** (x = 10, y = 40, n = 5)\n\n`10 ×2 → 20 ×2 → 40`");
  await press(page, "Plain text");
  await press(page, "Copy");
  const selected = await page
    .locator(".share textarea")
    .evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  assert.equal(selected, "x = 10, y = 40, n = 5\nFewest operations: 2\n10 ×2 → 20 ×2 → 40");
});

test("what was typed stays text in a snippet", async () => {
  const typed = `"><img src=x>&amp;'`;
  const page = await sharing(`${PUBLIC}?x=${encodeURIComponent(typed)}`);
  await press(page, "Element");
  const parsed = await page.evaluate(
    (snippet) => {
      const post = new DOMParser().parseFromString(snippet, "text/html");
      return [post.querySelector("min-ops").getAttribute("x"), post.images.length];
    },
    await offered(page),
  );
  assert.deepEqual(parsed, [typed, 0]);
});

test("a puzzle's link and snippets give no answer", async () => {
  const page = await sharing(`${PUBLIC}?view=practice&path=0`);
  assert.equal(await offered(page), `${PUBLIC}?x=2&y=47&n=3&view=practice&lang=en`);
  assert.equal(await page.getByRole("button", { name: /Picture|Markdown|Plain/ }).count(), 0);
});

test("on loopback it offers the picture, or the public address when the build has one", async () => {
  const local = await sharing(LOCAL);
  await shows(local, "would work for no one else");
  await local.locator("img.preview").waitFor();
  const { url } = await host(await buildSite(PUBLIC.slice(0, -1)));
  assert.equal(await offered(await sharing(url)), `${PUBLIC}?x=10&y=40&n=5&lang=en`);
});
