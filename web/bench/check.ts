// From the click on Check to the verdict on the screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { root } from "../tools/project.ts";
import { throttle } from "./network.ts";
import { figure } from "./report.ts";

const source = (file: string): string => readFileSync(join(root, "web", "src", file), "utf8");

/** With the most seconds for a fault on small inputs, at first use and afterwards. */
const LANGUAGES = [
  ["javascript", "js", 1, 1],
  ["python", "py", 12, 3],
  ["cpp", "cpp", 25, 6],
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
  for (const [id, extension, firstLimit, laterLimit] of LANGUAGES) {
    const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
    await page.goto(`${url}?view=check`);
    await throttle(page, 50, 20);
    const sample = (name: string): string => source(`checker/languages/${id}/samples/${name}.${extension}`);
    const bfs = source(`learn/solutions/bfs/solution.${extension}`);
    const runs: [name: string, program: string, verdict: string, limit: number][] = [
      ["greedy, first use at 50 Mbit/s", sample("greedy"), "wrong", firstLimit],
      ["a right BFS", bfs, "pass", 20],
      ["greedy, afterwards", sample("greedy"), "wrong", laterLimit],
      ["a BFS that takes from the front of an array", sample("shift"), "slow", 60],
    ];
    if (extension === "js")
      runs.push([
        "2.8 s on every call",
        bfs.replace("{", "{ for (const end = Date.now() + 2800; Date.now() < end; );"),
        "undecided",
        60,
      ]);
    for (const [name, program, verdict, limit] of runs)
      figure(`Check, ${id}: ${name}`, await secondsFor(page, program, verdict), "s", ["at most", limit]);
    await page.close();
  }
}
