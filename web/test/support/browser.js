import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { launchChromium } from "../../tools/browser.ts";
import { host } from "./site.js";

export const browser = await launchChromium({ quick: true });
export const site = await host();
after(() => browser.close());

const contexts = [];
const errors = [];
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(errors.splice(0), [], "uncaught errors in the page");
});

/** Opens an address, absolute or on the test site, in a new profile. An uncaught error fails the test. */
export async function open(where, { before, tolerateErrors, outlastsTest, using = browser, ...options } = {}) {
  const context = await using.newContext({ locale: "en-US", serviceWorkers: "block", ...options });
  if (!outlastsTest) contexts.push(context);
  const page = await context.newPage();
  page.setDefaultTimeout(45_000);
  if (!tolerateErrors) page.on("pageerror", (error) => errors.push(error.stack || error.message));
  await before?.(page);
  await page.goto(new URL(where, site.url).href, { waitUntil: "domcontentloaded" });
  return page;
}

/** A page of another origin with the element's script, and that markup. */
export async function post(body, options) {
  const html = `<meta charset="utf-8"><script src="${site.url}minops-element.js"></script>${body}`;
  return open((await host({ "index.html": html })).url, options);
}

export const phone = { viewport: { width: 360, height: 700 } };
export const answer = (scope, ops) => scope.locator(`[part=answer][data-ops="${ops}"]`).first().waitFor();
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();
export const shows = (scope, text) => scope.getByText(text).first().waitFor();
export const field = (scope, name) => scope.locator(`input[name=${name}]`).first();
export const address = (page) => page.evaluate(() => location.href);
export const parameter = async (page, name) => new URL(await address(page)).searchParams.get(name);
export const drawn = (page) => page.locator("[part=path] svg text").allTextContents();
export const overflowsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** Makes the offline file with those languages ticked, and gives it with the size that its button named. */
export async function offlineFile(page, ...languages) {
  await press(page, "Download for offline use");
  for (const language of languages) await page.getByRole("checkbox", { name: `${language} (` }).check();
  const button = page.getByRole("button", { name: /^Download \(/ });
  const megabytes = Number(/[\d.]+/.exec(await button.textContent()));
  return { megabytes, ...(await downloaded(page, () => button.click())) };
}

export async function violations(page) {
  await page.evaluate(readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8"));
  const { violations } = await page.evaluate(() => axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

export async function typeCode(page, source) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, source);
}

export const inputsInAddress = (page) =>
  Promise.all(["x", "y", "n"].map(async (name) => Number(await parameter(page, name))));

export const atStep = (scope, step) => scope.locator(`.stage[data-step="${step}"] .graph svg`).first().waitFor();
export const texts = async (scope, selector) =>
  (await scope.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

/** Unfolds Learn's table, and waits until it is full. */
export async function compare(page) {
  await page.locator(".compare > summary").click();
  await page.locator(".comparison[aria-busy=false]").waitFor();
  return page;
}

/** Collects the details of these events as they reach the document. Call it before the page loads. */
export const listenFor =
  (...names) =>
  (page) =>
    page.addInitScript((names) => {
      window.heard = [];
      for (const name of names) document.addEventListener(name, ({ detail }) => heard.push(detail));
    }, names);

export const heard = async (page, count) =>
  (await page.waitForFunction((count) => heard.length >= count && heard, count)).jsonValue();

/** Ends a tab in the middle of a check. Another tab of the site waits for its mark, and then for its lock to go. */
export async function crashDuringCheck(page, witness) {
  await witness.waitForFunction(() => localStorage["minops.running.v1"]);
  const crashed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await witness.evaluate(() => navigator.locks.request("minops.running.v1", () => {}));
}
