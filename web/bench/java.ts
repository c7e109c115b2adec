// Java in the page: its download, its speed beside the JDK's, and its memory.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { launchChromium } from "../tools/browser.ts";
import { dist, readFolder, root } from "../tools/project.ts";
import { bfsIn, secondsFor, source } from "./check.ts";
import { figure, median } from "./report.ts";

const METHODS = { table: "DP", linkedList: "LinkedList BFS", hashSet: "HashSet BFS" };
const ROUNDS = 7;
const CHECKS = 12;
const SAMPLE_MS = 50;
const PAUSE_MS = 1000;
const SETTLING_MS = 10_000;
/** Two readings of the same state differ by less than this. */
const FLAT = 1.15;

const millisecondsIn = (text = ""): number => Number(/took (\d+)/.exec(text)?.[1]) / 1e6;

/** Each call is the first of a new JVM or a new worker, as on the judge. They take turns. */
async function benchSpeed(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage();
  await page.goto(`${url}NOTICES.txt`);
  const cwd = join(root, ".cache", "bench");
  mkdirSync(cwd, { recursive: true });
  for (const [method, name] of Object.entries(METHODS)) {
    const program = readFileSync(new URL("java/Timed.java", import.meta.url), "utf8").replace("__METHOD__", method);
    writeFileSync(join(cwd, "Solution.java"), program);
    if (spawnSync("javac", ["Solution.java"], { cwd }).status !== 0) throw new Error("This benchmark needs a JDK.");
    const checking = `import("./minops-check.js").then(({ check }) => check(${JSON.stringify(program)}, {}))`;
    const [ours, theirs]: number[][] = [[], []];
    while (ours.length < ROUNDS) {
      ours.push(millisecondsIn((await page.evaluate<{ message?: string }>(checking)).message));
      theirs.push(millisecondsIn(spawnSync("java", ["Solution"], { cwd, encoding: "utf8" }).stderr));
    }
    const both = `${Math.round(median(ours))} ms against the JDK's ${Math.round(median(theirs))}`;
    figure(`Java, ${name}: ${both}`, median(ours) / median(theirs), "×", ["at most", 2]);
  }
  await page.close();
}

/** In a browser of its own: what the processes of the page and its sandboxes hold, with shared pages divided up. */
async function benchMemory(url: string): Promise<void> {
  const browser = await launchChromium({ quick: true });
  const session = await browser.newBrowserCDPSession();
  async function megabytes(): Promise<number> {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const sizes = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => kilobytesOf(id));
    return sizes.reduce((sum, size) => sum + size, 0) / 1000;
  }
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
  await page.goto(`${url}?view=check`);
  const programs = [
    [bfsIn("java"), "pass"],
    [source("checker/languages/java/samples/stack.java"), "wrong"],
  ];
  await page.locator(".cm-content").waitFor();
  const pageSession = await page.context().newCDPSession(page);
  /** After the garbage of the page has been collected, and the browser has had time to return it. */
  async function held(): Promise<number> {
    await pageSession.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(SETTLING_MS);
    return megabytes();
  }
  const before = await held();
  let [most, early] = [0, 0];
  const sampling = setInterval(async () => {
    most = Math.max(most, await megabytes());
  }, SAMPLE_MS);
  for (let done = 0; done < CHECKS; done++) {
    if (done === programs.length) early = await held();
    const [program, verdict] = programs[done % programs.length];
    await page.locator(".cm-content").fill(`${program}// ${done}`);
    await secondsFor(page, verdict);
    await page.waitForTimeout(PAUSE_MS);
  }
  clearInterval(sampling);
  const late = await held();
  await browser.close();
  figure("Java, memory: the tab with Check open, before any check", before, "MB");
  figure(`Java, memory: the most that ${CHECKS} checks add to that`, most - before, "MB", ["at most", 400]);
  figure("Java, memory: the whole tab after 2 checks", early, "MB");
  figure(`Java, memory: the whole tab after ${CHECKS}`, late, "MB", ["at most", Math.round(FLAT * early)]);
}

function kilobytesOf(process: number): number {
  try {
    return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${process}/smaps_rollup`, "utf8"))?.[1] ?? 0);
  } catch {
    // It has just ended.
    return 0;
  }
}

export async function benchJava(browser: Browser, url: string): Promise<void> {
  const pieces = Object.entries(readFolder(join(dist, "runtimes"))).filter(([name]) => name.startsWith("java-"));
  const bytes = pieces.reduce((sum, [, piece]) => sum + gzipSync(piece).length, 0);
  figure("Java, download, gzipped", bytes / 1e6, "MB", ["at most", 5]);
  await benchSpeed(browser, url);
  if (existsSync("/proc/self/smaps_rollup")) await benchMemory(url);
  else console.log("Java's memory is measured on Linux only.");
}
