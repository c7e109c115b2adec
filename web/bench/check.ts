// From the click on Check to the verdict on the screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { root } from "../tools/project.ts";
import { figure } from "./report.ts";

const source = (file: string): string => readFileSync(join(root, "web", "src", file), "utf8");

/** With the most seconds for a fault on small inputs, at first use and afterwards. */
const LANGUAGES = [
  ["JavaScript", "js", 1, 1],
  ["Python", "py", 12, 3],
  ["C++", "cpp", 25, 6],
] as const;

async function secondsFor(page: Page, program: string, verdict: string): Promise<number> {
  await page.locator(".cm-content").fill(program);
  const started = performance.now();
  await page.locator(".runner button").first().click();
  await page.locator(`.report[data-verdict=${verdict}]`).waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - started) / 1000;
  await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached", timeout: 60_000 });
  return seconds;
}

export async function benchCheck(browser: Browser, url: string): Promise<void> {
  for (const [language, extension, firstLimit, laterLimit] of LANGUAGES) {
    const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
    await page.goto(`${url}?view=check`);
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    await network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 20,
      downloadThroughput: 6.25e6,
      uploadThroughput: 6.25e6,
    });
    const bfs = source(`learn/solutions/bfs/solution.${extension}`);
    const runs: [name: string, program: string, verdict: string, limit: number][] = [
      ["greedy, first use at 50 Mbit/s", source(`check/samples/greedy.${extension}`), "wrong", firstLimit],
      ["a right BFS", bfs, "pass", 20],
      ["greedy, afterwards", source(`check/samples/greedy.${extension}`), "wrong", laterLimit],
      ["a BFS that takes from the front of an array", source(`check/samples/shift.${extension}`), "slow", 60],
    ];
    if (extension === "js")
      runs.push([
        "2.8 s on every call",
        bfs.replace("{", "{ for (const end = Date.now() + 2800; Date.now() < end; );"),
        "undecided",
        60,
      ]);
    for (const [name, program, verdict, limit] of runs)
      figure(`Check, ${language}: ${name}`, await secondsFor(page, program, verdict), "s", ["at most", limit]);
    await page.close();
  }
}
