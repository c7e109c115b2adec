// Whole reports on the faulty programs in faulty/, whose folders are their approaches.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { root } from "../tools/project.ts";
import { paste, source } from "./check.ts";
import { figure } from "./report.ts";

const FOLDER = join(root, "web", "bench", "faulty");
const SEARCHES = ["queue", "depth-first", "table"];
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

type Faulty = { label: string; file: string; program: string };
type Row = Timed & Faulty & { isInReport: boolean; isDrawn: boolean };

/** Whether the report has a drawing of its search, and whether the stepper has. */
async function drawingsIn(page: Page): Promise<Pick<Row, "isInReport" | "isDrawn">> {
  const isInReport = (await page.locator(".report .own-search").count()) > 0;
  const button = page.getByRole("button", { name: /^Step through it/ });
  if (isInReport || (await button.count()) === 0) return { isInReport, isDrawn: isInReport };
  await button.click();
  await page.locator(".stepper").waitFor();
  await page.keyboard.press("End");
  await page.evaluate("new Promise(requestAnimationFrame)");
  return { isInReport, isDrawn: (await page.locator(".stepper .graph .rails").count()) > 0 };
}

async function wholeReports(browser: Browser, url: string, programs: Faulty[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [extension, id] of Object.entries(LANGUAGES)) {
    const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
    await page.goto(`${url}?view=check`);
    const timed = (program: string): Promise<Timed> =>
      paste(page, program).then(() => page.evaluate<Timed>(CLICK_AND_WAIT_FOR_ALL));
    await timed(source(`checker/languages/${id}/samples/greedy.${extension}`));
    for (const one of programs.filter(({ file }) => file.replace(".ts", ".js").split(".")[1] === extension)) {
      const row = await timed(one.program);
      figure(`  ${one.label}/${one.file}: ${row.named ?? "unnamed"}, ${row.first.toFixed(1)} s`, row.whole, "s");
      rows.push({ ...row, ...one, ...(await drawingsIn(page)) });
    }
    await page.close();
  }
  const searches = rows.filter(({ label }) => SEARCHES.includes(label));
  const share = (part: "isDrawn" | "isInReport"): [number, string] => [
    searches.filter((row) => row[part]).length,
    `of ${searches.length}`,
  ];
  figure("Faulty searches and tables that are drawn", ...share("isDrawn"), ["at least", 0.8 * searches.length]);
  figure("Those whose report has the drawing", ...share("isInReport"));
  return rows;
}

const programsIn = (folder: string): Faulty[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /[\\/][^.]+\.\w+(\.txt)?$/.test(path))
    .map((path) => ({ label: dirname(path), file: basename(path), program: readFileSync(join(folder, path), "utf8") }));

/** The corpus's faulty searches and tables, for their drawings. */
export async function benchCorpus(browser: Browser, url: string): Promise<void> {
  const programs = programsIn(join(root, "web", "test", "corpus")).flatMap((one) => {
    const label = /approach: (.*)/.exec(one.program)?.[1] ?? "";
    return SEARCHES.includes(label) ? { ...one, label } : [];
  });
  await wholeReports(browser, url, programs);
}

export async function benchFaulty(browser: Browser, url: string): Promise<void> {
  const rows = await wholeReports(browser, url, programsIn(FOLDER));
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
