// From the click on Check to the verdict on the screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { root } from "../tools/project.ts";
import { throttle } from "./network.ts";
import { figure } from "./report.ts";

export const source = (file: string): string => readFileSync(join(root, "web", "src", file), "utf8");

export const bfsIn = (extension: string): string =>
  source(`../test/distance-bfs/${extension === "java" ? "Solution" : "solution"}.${extension}.txt`);

/** With the most seconds for: a small fault at first use and afterwards, a right BFS, and a BFS that shifts. */
const LANGUAGES = [
  ["javascript", "js", 1, 1, 1, 3],
  ["python", "py", 12, 3, 4, 5],
  ["cpp", "cpp", 25, 6, 2.5, 6],
  ["java", "java", 4, 1, 4, 6],
] as const;

/** Calls that never end: a bare loop, one that prints, and one that fills a list. The limit for each is 5 s. */
const RUNAWAYS: Record<string, [around: string, ...bodies: string[]]> = {
  javascript: ["function solution(x, y, n) { const a = []; for (;;) @; }", "x = y", "console.log(x)", "a.push([x])"],
  python: ["def solution(x, y, n):\n    a = []\n    while True: @", "pass", "print(x)", "a.append([x])"],
  cpp: [
    "int solution(int x, int y, int n) { std::deque<int> a; while (true) @; }",
    ...["", "std::cout << x", "a.push_back(x)"],
  ],
  java: [
    "public int solution(int x, int y, int n) { var a = new java.util.LinkedList<int[]>(); while (true) @; }",
    ...["x = y", "System.out.println(x)", "a.add(new int[] {x})"],
  ],
};

/** In the page, since Playwright's own waiting looks only twice a second. */
const CLICK_AND_WAIT = `new Promise((resolve) => {
  const root = document.querySelector("min-ops").shadowRoot;
  const started = performance.now();
  new MutationObserver((_, observer) => {
    const report = root.querySelector(".report");
    if (!report || report === earlier) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve([report.dataset.verdict, (performance.now() - started) / 1000]));
  }).observe(root, { subtree: true, childList: true });
  const earlier = root.querySelector(".report");
  root.querySelector(".runner button").click();
})`;

export async function secondsFor(page: Page, expected: string): Promise<number> {
  const [verdict, seconds] = await page.evaluate<[string, number]>(CLICK_AND_WAIT);
  if (!expected.split(" or ").includes(verdict)) throw new Error(`The verdict is ${verdict}, and not ${expected}.`);
  await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached", timeout: 90_000 });
  return seconds;
}

/** The slowest of forty steps, from the key to the next frame. */
const STEP_AND_WAIT = `(async () => {
  const stepper = document.querySelector("min-ops").shadowRoot.querySelector(".stepper");
  const last = Number(stepper.dataset.step) + 40;
  let slowest = 0;
  for (let step = 0; step < 40; step++) {
    const started = performance.now();
    stepper.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    slowest = Math.max(slowest, performance.now() - started);
  }
  return stepper.dataset.step === String(last) ? slowest : Infinity;
})()`;

/** The median of five calls after the first. Each has a source of its own, so that none is compiled twice. */
async function secondsToTrace(page: Page, program: string, comment: string): Promise<number> {
  const seconds: number[] = [];
  for (let call = 0; call < 6; call++) {
    const given = JSON.stringify(`${program}${comment} ${call}`);
    const timed = `import("./minops-check.js").then(async ({ trace }) => {
      const started = performance.now();
      const { got, complete } = await trace(${given}, [10, 40, 5]);
      return got === 2 && complete ? (performance.now() - started) / 1000 : Infinity;
    })`;
    seconds.push(await page.evaluate<number>(timed));
  }
  return seconds.slice(1).sort((a, b) => a - b)[2];
}

const EVERY_PATH = `function solution(x, y, n) {
  const queue = [[x, 0]];
  for (const [v, count] of queue) {
    if (v === y) return count;
    queue.push([v + n, count + 1], [v * 2, count + 1], [v * 3, count + 1]);
  }
}`;

export async function benchTrace(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
  await page.goto(`${url}?view=check`);
  for (const [id, extension] of LANGUAGES) {
    const seconds = await secondsToTrace(page, bfsIn(extension), id === "python" ? "#" : "//");
    figure(`trace, ${id}: a BFS on 10, 40, 5`, seconds, "s", ["at most", id === "cpp" || id === "java" ? 3 : 0.5]);
  }
  await page.locator(".cm-content").fill(source("learn/solutions/dp/solution.js"));
  await page.getByText("Run my input").click();
  await page.getByRole("button", { name: "Example 1" }).click();
  await page.getByRole("button", { name: "Step through it" }).click();
  figure("A step of a trace on the screen", await page.evaluate<number>(STEP_AND_WAIT), "ms", ["at most", 50]);
  // With no visited set, the last of 5,000 steps have the largest tree.
  await page.locator(".cm-content").fill(EVERY_PATH);
  for (const [name, value] of Object.entries({ x: "1", y: "999", n: "2" }))
    await page.locator(`[name=own-${name}]`).fill(value);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByRole("button", { name: "Step through it" }).click();
  await page.locator(".scrubber input").fill("4900");
  figure("The same, in a tree of over 1,000 values", await page.evaluate<number>(STEP_AND_WAIT), "ms", ["at most", 50]);
  await page.close();
}

/** As a paste, since typing a long text takes the browser longer than anything that is measured here. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.locator(".cm-content").evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function benchCheck(browser: Browser, url: string): Promise<void> {
  for (const [id, extension, firstLimit, laterLimit, rightLimit, shiftLimit] of LANGUAGES) {
    const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
    await page.goto(`${url}?view=check`);
    await throttle(page, 50, 20);
    const sample = (name: string): string => source(`checker/languages/${id}/samples/${name}.${extension}`);
    const bfs = bfsIn(extension);
    const measure = async (name: string, program: string, verdict: string, limit: number, wait = 0): Promise<void> => {
      await paste(page, program);
      await page.waitForTimeout(wait);
      figure(`Check, ${id}: ${name}`, await secondsFor(page, verdict), "s", ["at most", limit]);
    };
    await measure("greedy, first use at 50 Mbit/s", sample("greedy"), "wrong", firstLimit);
    await measure("a right BFS", bfs, "pass", rightLimit);
    await measure("greedy, afterwards", sample("greedy"), "wrong", laterLimit);
    await measure("a BFS that takes from the front of an array", sample("shift"), "slow", shiftLimit);
    const [around, ...bodies] = RUNAWAYS[id];
    for (const [i, name] of ["an endless loop", "endless printing", "endless allocation"].entries())
      await measure(name, around.replace("@", bodies[i]), "slow or crash", 5, 2500);
    await page.locator(".cm-content").fill("");
    await page.reload();
    await measure("greedy, after a reload and 5 s in the editor", sample("greedy"), "wrong", 1, 5000);
    const costly = bfs.replace("{", "{ for (const end = Date.now() + 2800; Date.now() < end; );");
    const withTable = "def solution(x, y, n):\n    a = [0] * 1000001\n    while True: pass";
    if (id === "python") await measure("an endless loop beside a table of a million cells", withTable, "slow", 5, 2500);
    if (id === "javascript") await measure("60,000 fence lines", "```\n".repeat(60_000), "invalid", 1);
    if (id === "javascript") await measure("2.8 s on every call", costly, "undecided", 60);
    await page.close();
  }
}
