import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../tools/browser.ts";
import { dist, readFolder } from "../tools/project.ts";
import { fileOf, listen, send } from "../tools/server.ts";
import { benchCheck, benchTrace } from "./check.ts";
import { benchCorpus, benchFaulty } from "./faulty.ts";
import { benchJava } from "./java.ts";
import { throttle } from "./network.ts";
import { figure, median } from "./report.ts";

/** What `WATCH` leaves in the page. */
declare const watched: { memory: WebAssembly.Memory; longest: number; until(selector: string): Promise<number> };

const WATCH = `
  window.__name = (value) => value; // tsx wraps named functions in this
  window.watched = {
    longest: 0,
    async until(selector) {
      while (!document.querySelector("min-ops")?.shadowRoot?.querySelector(selector))
        await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      return performance.now();
    },
  };
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) watched.longest = Math.max(watched.longest, task.duration);
  }).observe({ type: "longtask" });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    watched.memory = result.instance.exports.mem;
    return result;
  };`;

const STRATEGIES =
  "bfs bfs-full-table bfs-mark-on-pop bfs-shift stack stack-sort bfs-stale-table bfs-no-visited " +
  "reverse-bfs dp greedy dijkstra zero-one-bfs bfs-distance dfs dfs-visited";

export async function benchPage(part?: string): Promise<void> {
  const files = readFolder(dist);
  const packed = Object.fromEntries(
    Object.entries(files).map(([file, content]) => [
      file,
      gzipSync(content, { level: file.startsWith("runtimes/") ? 1 : 6 }),
    ]),
  );
  const { server, url } = await listen((request, response) => {
    if (fileOf(request) in packed) response.setHeader("content-encoding", "gzip");
    send(packed, fileOf(request), response);
  });
  const first = ["index.html", "minops-app.js", "minops-engine.part.js"].reduce(
    (sum, file) => sum + packed[file].length,
    0,
  );
  figure("Gzipped before the first answer", first / 1000, "KB", ["at most", 830]);
  figure("minops-offline.html", files["minops-offline.html"].length / 1e6, "MB", ["at most", 3.5]);
  const browser = await launchChromium();
  try {
    const all = [coldLoad, map, learn, gif, benchCheck, benchTrace, benchJava, benchFaulty];
    const alone: Record<string, typeof all> = { faulty: [benchFaulty], trace: [benchTrace], corpus: [benchCorpus] };
    for (const bench of alone[part ?? ""] ?? all) await bench(browser, url);
  } finally {
    await browser.close();
    server.close();
  }
}

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
  await page.addInitScript(WATCH);
  return page;
}

async function coldLoad(browser: Browser, url: string): Promise<void> {
  const loads: number[][] = [];
  for (let i = 0; i < 5; i++) {
    const page = await newPage(browser);
    await throttle(page, 10, 40);
    await page.goto(url, { waitUntil: "commit" });
    loads.push(await page.evaluate(() => Promise.all([watched.until("input"), watched.until("[data-ops]")])));
    await page.close();
  }
  figure("Cold load at 10 Mbit/s and 40 ms: the form", median(loads.map(([form]) => form)), "ms");
  figure("Cold load at 10 Mbit/s and 40 ms: the first answer", median(loads.map(([, answer]) => answer)), "ms", [
    "at most",
    1200,
  ]);
}

async function map(browser: Browser, url: string): Promise<void> {
  const page = await newPage(browser);
  await page.goto(`${url}?x=1&y=1e18&n=1`);
  const ms = await page.getByRole("button", { name: "Map of all" }).evaluate(async (button: HTMLElement) => {
    const started = performance.now();
    button.click();
    return (await watched.until(".map-node")) - started;
  });
  figure("The map of 1, 10^18, 1 shows", ms, "ms", ["at most", 200]);
  await page.close();
}

async function learn(browser: Browser, url: string): Promise<void> {
  const page = await newPage(browser);
  await page.goto(`${url}?view=learn`);
  await page.locator(".compare > summary").click();
  await page.locator(".comparison[aria-busy=false]").waitFor();
  const round = (): Promise<{ seek: number; megabytes: number; longest: number }> =>
    page.evaluate(async (strategies) => {
      const element = document.querySelector("min-ops") as HTMLElement;
      let seek = 0;
      watched.longest = 0;
      for (const strategy of strategies) {
        Object.assign(element, { x: 1, y: 1e6, n: 1, strategy, step: 1 });
        await watched.until('.stage[data-step="1"]');
        const last = Number(element.shadowRoot?.querySelector("[type=range]")?.getAttribute("max"));
        for (let share = 1; share > 0.05; share -= 0.09) {
          const [started, step] = [performance.now(), Math.max(2, Math.round(last * share))];
          Object.assign(element, { step });
          seek = Math.max(seek, (await watched.until(`.stage[data-step="${step}"]`)) - started);
        }
        await watched.until(".comparison[aria-busy=false]");
      }
      return { seek, megabytes: watched.memory.buffer.byteLength / 2 ** 20, longest: watched.longest };
    }, STRATEGIES.split(" "));
  const [first, second] = [await round(), await round()];
  figure("Learn at y = 1,000,000: the slowest seek", Math.max(first.seek, second.seek), "ms", ["at most", 200]);
  figure("Learn: the longest task (0 is under 50 ms)", Math.max(first.longest, second.longest), "ms", ["at most", 100]);
  figure("Learn: wasm memory after every search", first.megabytes, "MB", ["at most", 256]);
  figure("Learn: growth in a second round", second.megabytes - first.megabytes, "MB", ["at most", 0]);
  await page.close();
}

async function gif(browser: Browser, url: string): Promise<void> {
  const page = await newPage(browser);
  await page.goto(`${url}?view=learn`);
  await page.locator(".graph svg").waitFor();
  const { bytes, ms, longest } = await page.evaluate(async () => {
    const element = document.querySelector("min-ops") as HTMLElement & { picture(format: string): Promise<Blob> };
    const started = performance.now();
    watched.longest = 0;
    const { size } = await element.picture("gif");
    return { bytes: size, ms: performance.now() - started, longest: watched.longest };
  });
  figure("The default run as a GIF", bytes / 1e6, "MB", ["at most", 2]);
  figure("Making that GIF", ms / 1000, "s", ["at most", 10]);
  figure("Making that GIF: the longest task", longest, "ms", ["at most", 100]);
  await page.close();
}
