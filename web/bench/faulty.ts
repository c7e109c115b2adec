// Whole reports on the faulty programs in faulty/, whose folders are their approaches.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { root } from "../tools/project.ts";
import { paste, source } from "./check.ts";
import { figure } from "./report.ts";

const FOLDER = join(root, "web", "bench", "faulty");
const LANGUAGES = { js: "javascript", py: "python", cpp: "cpp", java: "java" };

/** The approach that the whole report names, and the seconds until the verdict with it, and until the end. */
type Timed = { named?: string; first: number; whole: number };

const CLICK_AND_WAIT_FOR_ALL = `new Promise((resolve) => {
  const root = document.querySelector("min-ops").shadowRoot;
  const [earlier, started] = [root.querySelector(".report"), performance.now()];
  let verdict, approach;
  new MutationObserver((_, observer) => {
    const [report, whole] = [root.querySelector(".report"), (performance.now() - started) / 1000];
    if (!report || report === earlier) return;
    const named = report.querySelector(".approach")?.dataset.approach;
    verdict ??= whole;
    if (named) approach ??= whole;
    if (root.querySelector("progress")) return;
    observer.disconnect();
    resolve({ named, first: approach ?? verdict, whole });
  }).observe(root, { subtree: true, childList: true });
  root.querySelector(".runner button").click();
})`;

const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export async function benchFaulty(browser: Browser, url: string): Promise<void> {
  const files = readdirSync(FOLDER).flatMap((label) => readdirSync(join(FOLDER, label)).map((file) => [label, file]));
  const rows: (Timed & { label: string })[] = [];
  for (const [extension, id] of Object.entries(LANGUAGES)) {
    const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
    await page.goto(`${url}?view=check`);
    const timed = (program: string): Promise<Timed> =>
      paste(page, program).then(() => page.evaluate<Timed>(CLICK_AND_WAIT_FOR_ALL));
    await timed(source(`checker/languages/${id}/samples/greedy.${extension}`));
    for (const [label, file] of files.filter(([, name]) => name.endsWith(`.${extension}.txt`))) {
      const row = await timed(readFileSync(join(FOLDER, label, file), "utf8"));
      figure(`  ${label}/${file}: ${row.named ?? "unnamed"}, ${row.first.toFixed(1)} s`, row.whole, "s");
      rows.push({ ...row, label });
    }
    await page.close();
  }
  const named = rows.filter((row) => row.named);
  const right = named.filter((row) => row.named === row.label).length;
  figure("Faulty programs whose approach is named", right, `of ${rows.length}`, ["at least", 0.9 * rows.length]);
  figure("Named wrongly", named.length - right, "", ["at most", 0]);
  for (const [name, part, share, limit] of [
    ["The verdict and the approach, for half", "first", 0.5, 1],
    ["The verdict and the approach, for nine in ten", "first", 0.9, 3],
    ["The whole report, for half", "whole", 0.5, 4],
    ["The whole report, for nine in ten", "whole", 0.9, 8],
    ["The whole report, for all", "whole", 1, 20],
  ] as const) {
    const seconds = rows.map((row) => row[part]);
    figure(name, quantile(seconds, share), "s", ["at most", limit]);
  }
}
