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

async function install(): Promise<void> {
  // A half-uploaded release fails these hashes, and the previous one stays in use.
  const requests = Object.entries(PRECACHE).map(
    ([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }),
  );
  const page = await fetch("index.html", { cache: "no-cache" });
  // Hosts may add to HTML, so the page is known by the release that it names.
  const markup = await page.text();
  if (!markup.includes(`?v=${BUILD_ID}`)) throw new Error("index.html is of another release");
  const cache = await caches.open(current);
  await cache.addAll(requests);
  await cache.put("index.html", new Response(markup, { headers: { "content-type": "text/html; charset=utf-8" } }));
  // Only a download, and of no use to the page itself.
  await cache.add(new Request("minops-offline.html", { cache: "no-cache" })).catch(() => {});
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  // The last release stays, for tabs that still have it open.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The network goes first, which is how a new release arrives. */
async function freshOrKept(request: Request, keptAs: string): Promise<Response> {
  const kept = await caches.match(keptAs, { cacheName: current, ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept),
    patience,
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (/^minops-[\w.]+\.js$/.test(file) && request.url.includes("?v=")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (file in PRECACHE || file === "index.html" || file === "minops-offline.html") {
    event.respondWith(freshOrKept(request, file));
  }
});
