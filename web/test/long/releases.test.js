// Other builds than the one under test: with other options, and as later releases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runtimeFiles } from "../../tools/command/runtimes.ts";
import { wantedRuntimes } from "../../tools/site/runtimes.ts";
import { buildSite } from "../../tools/site/site.ts";
import { answer, atStep, open, press, shows, typeCode } from "../support/browser.js";
import { sample } from "../support/programs.js";
import { offered, PUBLIC, sharing } from "../support/share.js";
import { files, host } from "../support/site.js";

const ENGINE = "minops-engine.part.js";
const next = await buildSite(PUBLIC.slice(0, -1));
const third = await buildSite("https://third.test/");
const idOf = (site) => /\?v=(\w+)/.exec(site["index.html"])[1];
const release = async (page) => idOf({ "index.html": await page.locator("script[src]").getAttribute("src") });
const controlled = (page) => shows(page, "This page now opens offline");
const keptReleases = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

/** With only a date, a browser keeps a file for a tenth of its age. */
const POLICIES = {
  "max-age": { "cache-control": "max-age=600" },
  "Last-Modified": { "last-modified": "Mon, 01 Jan 2024 00:00:00 GMT" },
};

async function cachingHost(headers, intercept = () => false) {
  const live = { ...files };
  const served = await host(live, (file, response) => {
    if (intercept(file, response)) return true;
    const type = file.endsWith(".html") ? "text/html" : "text/javascript";
    return file in live && response.writeHead(200, { ...headers, "content-type": type }).end(live[file]);
  });
  return { ...served, live };
}

for (const [policy, headers] of Object.entries(POLICIES)) {
  for (const [kind, snippet] of Object.entries({
    element: (url) => `<script src="${url}minops-element.js" async></script><min-ops></min-ops>`,
    module: (url) => `<script type="module" src="${url}minops-element.js"></script><min-ops></min-ops>`,
    iframe: (url) => `<iframe src="${url}?embed=1" width="600" height="400"></iframe>`,
  })) {
    test(`${policy}, ${kind}: one reload by the reader mends a cached older script`, async () => {
      let withholds = true;
      const { url, live, requests } = await cachingHost(
        { ...headers, "access-control-allow-origin": "*" },
        (file, response) =>
          withholds && file === ENGINE && response.writeHead(404, { "cache-control": "no-store" }).end(),
      );
      const blog = await host({ "index.html": snippet(url) });
      const page = await open(blog.url);
      const widget = kind === "iframe" ? page.frameLocator("iframe") : page;
      await shows(widget, "could not be loaded");
      withholds = false;
      Object.assign(live, next);
      requests.length = 0;
      await page.reload();
      await shows(widget, "another release");
      await page.waitForLoadState("networkidle");
      assert.deepEqual(blog.requests, ["index.html", "index.html"], "the host's page is never reloaded for the reader");
      await page.reload();
      await answer(widget, 2);
    });
  }

  test(`${policy}: a bad file that was cached does not outlast Try again, or a reload`, async () => {
    const { url, live } = await cachingHost(headers);
    live[ENGINE] = files[ENGINE].subarray(0, 50_000);
    const page = await open(`${url}examples/basic.html`, { tolerateErrors: true });
    await shows(page, "cut short");
    live[ENGINE] = files[ENGINE];
    await press(page, "Try again");
    await answer(page, 2);
    await page.reload();
    await answer(page, 2);
  });

  test(`${policy}: a visit during an upload gets the kept release, which a failed install does not evict`, async () => {
    const { url, live, server } = await cachingHost(headers);
    const oldTab = await open(url, { serviceWorkers: "allow" });
    await controlled(oldTab);
    const page = await oldTab.context().newPage();
    for (const file of ["index.html", "minops-release.json", "minops-sw.js", "minops-app.js"]) {
      live[file] = next[file];
      await page.goto(`${url}?view=learn`);
      await atStep(page, 0);
      assert.equal(await release(page), idOf(files), `after ${file}`);
    }
    await oldTab.evaluate(() => {
      window.replaced = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve()),
      );
    });
    Object.assign(live, third);
    // The worker gives a new release three seconds, and otherwise has it ready for the next visit.
    for (let visits = 0; visits < 5 && (await release(page)) !== idOf(third); visits++) await page.goto(url);
    assert.equal(await release(page), idOf(third));
    await answer(page, 2);
    await controlled(page);
    assert.deepEqual(await keptReleases(page), [idOf(files), idOf(third)]);
    await oldTab.evaluate(() => replaced);
    server.close().closeAllConnections();
    await oldTab.getByRole("link", { name: "Learn" }).click();
    await atStep(oldTab, 0);
    await page.goto(`${url}?view=learn`);
    await atStep(page, 0);
    assert.equal(await release(page), idOf(third));
  });
}

test("a release is not kept while its guide is still the one before", async () => {
  const { url } = await host({ ...next, "guide.en.html": files["guide.en.html"] });
  const page = await open(`${url}NOTICES.txt`, { serviceWorkers: "allow" });
  const state = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("minops-sw.js");
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  assert.deepEqual([state, await keptReleases(page)], ["redundant", []]);
});

test("after a stalled load, Try again sends a new request", async () => {
  let stalls = true;
  const { url, requests } = await cachingHost(POLICIES["max-age"], (file) => stalls && file === ENGINE);
  const page = await open(`${url}examples/basic.html`, { before: (page) => page.clock.install() });
  while (!requests.includes(ENGINE)) await page.waitForTimeout(20);
  await page.clock.fastForward(21_000);
  await shows(page, "has not arrived");
  stalls = false;
  await press(page, "Try again");
  await answer(page, 2);
});

test("a hosted copy keeps a runtime across a release, and then needs no network", async () => {
  const live = { ...files };
  const { url, server } = await host(live);
  const page = await open(`${url}?view=check`, { serviceWorkers: "allow" });
  await typeCode(page, sample("greedy", "py"));
  await page.locator(".runner button").click();
  await page.locator(".other-approach [data-approach=one-path]").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  Object.assign(live, next);
  await page.reload();
  await page.waitForFunction(async () => (await caches.keys()).length === 3);
  await page.waitForFunction(async () => !(await navigator.serviceWorker.getRegistration()).installing);
  server.close().closeAllConnections();
  await page.reload();
  await press(page, "Check");
  await page.locator(".other-approach [data-approach=one-path]").waitFor();
});

test("a site that is built without Java has none of its files, says so, and offers cases to try by hand", async () => {
  const site = { ...third, ...runtimeFiles(await wantedRuntimes("java", false)) };
  const names = new Set(Object.keys(site).flatMap((file) => /^runtimes\/([a-z]+)-\w+-\d/.exec(file)?.[1] ?? []));
  assert.deepEqual(names, new Set(["cpp", "python"]));
  const page = await open(`${(await host(site)).url}?view=check`);
  await typeCode(page, sample("greedy", "java"));
  await shows(page, "does not include Java.");
  await page.locator(".by-hand").waitFor();
});

test("on loopback, a site that is built with a public address shares that", async () => {
  assert.equal(await offered(await sharing((await host(next)).url)), `${PUBLIC}?x=10&y=40&n=5&lang=en`);
});
