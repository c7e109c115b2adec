// Keeps one whole release for use with no network. Scripts are asked for as
// file?v=BUILD, so a page only ever gets the files of its own release.

/** Each address to keep, with the hash that it must have. */
declare const PRECACHE: Record<string, string>;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const NETWORK_PATIENCE_MS = 3000;
const { scope } = worker.registration;
/** Other copies may share the origin. */
const prefix = `minops ${scope} `;
const current = prefix + BUILD_ID;

const keptIn = (cacheName: string, file: string): Promise<Response | undefined> =>
  caches.match(file, { cacheName, ignoreVary: true });

/** index.html is stored last, so a cache that has it has the whole release. */
const isWhole = async (cacheName: string): Promise<boolean> => (await keptIn(cacheName, "index.html")) !== undefined;

/** Hosts may add to HTML, so a page is known by the release that it names. */
const releaseOf = (markup: string): string | undefined => /minops-(?:app|element)\.js\?v=(\w+)"/.exec(markup)?.[1];

const pause = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

/** A half-uploaded release fails its hashes, and leaves nothing behind. */
async function keep(release: string, files: typeof PRECACHE, markup: string): Promise<void> {
  const cacheName = prefix + release;
  if (await isWhole(cacheName)) return;
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll(
      Object.entries(files).map(([url, integrity]) => new Request(url, { integrity, cache: "no-cache" })),
    );
    for (const guide of Object.keys(files).filter((file) => file.endsWith(".html"))) {
      const text = await (await keptIn(cacheName, guide))?.text();
      if (releaseOf(text ?? "") !== release) throw new Error(`${guide} is of another release`);
    }
    await cache.put("index.html", new Response(markup, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } catch (error) {
    if (!(await isWhole(cacheName))) await caches.delete(cacheName);
    throw error;
  }
  if (!(await isWhole(cacheName))) throw new Error("the cache was deleted meanwhile");
}

async function install(): Promise<void> {
  const markup = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (releaseOf(markup) !== BUILD_ID) throw new Error("index.html is of another release");
  await keep(BUILD_ID, PRECACHE, markup);
  const cache = await caches.open(current);
  // Only a download, and of no use to the page itself.
  await cache.add(new Request("minops-offline.html", { cache: "no-cache" })).catch(() => {});
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  let keepsOne = false;
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(prefix) || name === current) continue;
    // The last whole release stays, for tabs that still have it open.
    if (!keepsOne && (await isWhole(name))) keepsOne = true;
    else await caches.delete(name);
  }
  await worker.clients.claim();
}

/** A page of another release is fit to show once all of that release is here. It may be half uploaded. */
async function canShow(page: Response): Promise<boolean> {
  const markup = await page.clone().text();
  const release = releaseOf(markup);
  // The site may have put something else here.
  if (!release) return markup.includes("</html>") || (markup !== "" && !markup.includes("minops"));
  if (await isWhole(prefix + release)) return true;
  // A browser puts off a new worker until the page has loaded, so this one fetches the release.
  const { id, files } = await (await fetch("minops-release.json", { cache: "no-cache" })).json();
  if (id === release) await keep(release, files, markup);
  return id === release;
}

/** The network goes first, which is how a new release arrives. */
async function freshOrKept(event: WorkerEvent, file: string): Promise<Response> {
  const { request } = event;
  const kept = await keptIn(current, file);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const usable = async (response: Response): Promise<Response | undefined> =>
    response.type === "opaqueredirect" || (response.ok && (file !== "index.html" || (await canShow(response))))
      ? response
      : undefined;
  const checked = fresh.then(usable).catch(() => undefined);
  event.waitUntil(checked);
  // A copy, since a response that was redirected cannot answer a navigation.
  return (await Promise.race([checked, pause(NETWORK_PATIENCE_MS)])) ?? new Response(kept.body, kept);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  // Some hosts take the ending off a page's address.
  const file = `${path}.html` in PRECACHE ? `${path}.html` : path;
  if (/^minops-[\w.]+\.js$/.test(file) && request.url.includes("?v=")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (file in PRECACHE || file === "index.html" || file === "minops-offline.html") {
    event.respondWith(freshOrKept(event, file));
  }
});
