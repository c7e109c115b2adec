import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../tools/browser.ts";
import { answer, downloaded, field, offlineFile, open, press, shows } from "./support/browser.js";
import { saved } from "./support/commands.js";
import { files, host, onDisk, under } from "./support/site.js";

async function visitEveryView(page, address) {
  await page.goto(`${address}?x=1&y=1e6&n=1`);
  await press(page, "Map of all");
  await press(page, "27");
  await press(page, "Share");
  await press(page, "velog or Naver");
  await page.locator("img.preview").waitFor();
  await page.getByRole("link", { name: "Practice" }).click();
  await press(page, "×3");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.locator(".compare > summary").click();
  await shows(page.locator("[data-strategy=bfs]"), "601,946");
  await field(page, "y").fill("10");
  await page.locator(".comparison[aria-busy=false]").waitFor();
  await page.getByRole("link", { name: "Check" }).click();
  await press(page, "Greedy");
  await press(page, "Check");
  await shows(page, "Watch a greedy search go wrong");
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("the page offers one file that is the whole app, makes no request, and can pass itself on", async () => {
  const page = await open("");
  const { content } = await offlineFile(page);
  const address = saved(content);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await visitEveryView(page, address);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(address) && !/^(blob|data):/.test(url)),
    [],
  );
  const copy = await offlineFile(page);
  assert.match(String(copy.content), /The Go Authors/);
  await page.goto(`${saved(copy.content)}?x=1&y=10&n=1`);
  await answer(page, 3);
  const licences = await downloaded(page, () => press(page, "Licences"));
  assert.equal(String(licences.content), String(files["NOTICES.txt"]));
});

test("index.html works by double-click", async () => {
  await visitEveryView(await open(onDisk("index.html")), onDisk("index.html"));
});

test("a hosted copy is installable, and works in every view after one visit", async (t) => {
  // The headless shell finds every page installable.
  const using = await launchChromium();
  t.after(() => using.close());
  const { url, server } = await host(under("tools/", files));
  const page = await open(`${url}tools/`, { using, serviceWorkers: "allow" });
  await controlled(page);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope), `${url}tools/`);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await shows(page, "This page now opens offline");
  server.close().closeAllConnections();
  await visitEveryView(page, `${url}tools/index.html`);
  const { content } = await offlineFile(page);
  assert.ok(content.equals(files["minops-offline.html"]));
  await page.getByRole("link", { name: "Licences" }).click();
  for (const holder of ["The Go Authors", "Python Software Foundation"]) await shows(page, holder);
});

test("an embed registers no service worker", async () => {
  for (const address of ["?embed=1", "examples/basic.html"]) {
    const page = await open(address, { serviceWorkers: "allow" });
    await answer(page, 2);
    await page.waitForLoadState("networkidle");
    assert.deepEqual(
      await page.evaluate(async () => [(await navigator.serviceWorker.getRegistrations()).length, typeof minOps]),
      [0, "undefined"],
    );
  }
});
