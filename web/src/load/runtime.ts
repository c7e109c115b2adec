// Finds and fetches a language's runtime, and keeps it where the page may store things.

import { INDEX, pieceName } from "./archive.ts";
import { fromBase64 } from "./base64.ts";
import { carried } from "./carried.ts";
import { runScript } from "./script.ts";

export interface RuntimeSource {
  /** The address of the runtimes' folder, ending in a slash. */
  folder: string;
  /** Whether to store what was fetched. */
  keep: boolean;
}

export class RuntimeMissing extends Error {
  constructor(readonly file: string) {
    super(`The runtime is not there: ${file} could not be loaded.`);
  }
}

interface Piece {
  count: number;
  base64: string;
}

/** What a piece and an index hand over. */
type Handed = { minopsPiece: Piece; minopsRuntimes: Record<string, number> };

const AT_ONCE = 3;
const PATIENCE_MS = 90_000;
const CACHE = "minops.runtimes.v1";

/** The pieces of a download that failed or was stopped, by address, so that the next one goes on from there. */
const arrived = new Map<string, Piece>();
/** Downloads that are under way, failed or were stopped. */
let unfinished = 0;

const keyOf = (name: string, folder: string): string => folder + RUNTIMES[name];

/** Gzipped: from the end of the offline file, or from Cache Storage where there is one and it is allowed. */
async function stored(name: string, folder: string): Promise<Blob | undefined> {
  if (IS_OFFLINE_FILE) return carried(name);
  return (async () => (await caches.match(keyOf(name, folder), { cacheName: CACHE }))?.blob())().catch(() => undefined);
}

/** The sizes in each folder's index, by the folder. */
const indexes = new Map<string, Record<string, number>>();

/** A folder that has no index may be missing or out of reach: a script cannot tell which. */
export type Lack = "absent" | "other-release" | "no-index";
/** `bytes` is the size of the gzipped archive. */
export type Found = { bytes: number; isStored: boolean; lack?: never } | { lack: Lack };

export async function findRuntime(name: string, folder: string): Promise<Found> {
  const packed = await stored(name, folder);
  if (packed) return { bytes: packed.size, isStored: true };
  if (!folder) return { lack: "absent" };
  // At a new address, since an author may add a language within one release.
  const sizes = indexes.get(folder) ?? (await scriptAt(`${folder}${INDEX}?at=${Date.now()}`)).minopsRuntimes;
  if (!sizes) return { lack: "no-index" };
  indexes.set(folder, sizes);
  if (sizes[RUNTIMES[name]]) return { bytes: sizes[RUNTIMES[name]], isStored: false };
  return { lack: Object.keys(sizes).some((id) => id.startsWith(`${name}-`)) ? "other-release" : "absent" };
}

/** Returns the archive. Rejects if it is not stored, or damaged. */
export async function storedRuntime(name: string, folder: string): Promise<ArrayBuffer> {
  const packed = await stored(name, folder);
  if (!packed) throw new RuntimeMissing(keyOf(name, folder));
  return gunzip(packed);
}

/** Stores as many zeros for a moment, since Chromium's estimate of the quota is the same however little is left. */
export async function isTooLargeToKeep(name: string, folder: string, bytes: number): Promise<boolean> {
  const key = `${folder}${name}-room`;
  try {
    const cache = await caches.open(CACHE);
    await cache.put(key, new Response(new Uint8Array(bytes)));
    await cache.delete(key);
    return false;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError";
  }
}

/** Returns the archive, also as it was gzipped. Rejects with RuntimeMissing, or when the signal ends. */
export async function fetchRuntime(
  name: string,
  { folder, keep }: RuntimeSource,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<{ archive: ArrayBuffer; packed: Blob }> {
  const key = keyOf(name, folder);
  const old = await stored(name, folder);
  const kept = old && (await gunzip(old).catch(() => undefined));
  if (kept) return { archive: kept, packed: old };
  if (!folder) throw new RuntimeMissing(key);
  unfinished++;
  const packed = await download(RUNTIMES[name], folder, signal, progress);
  arrived.clear();
  // gzip's checksum vouches for every piece.
  const archive = await gunzip(packed).catch(() => undefined);
  if (!archive && unfinished > 1) throw new RuntimeMissing(`${key}-*.js`);
  if (!archive) return fetchRuntime(name, { folder, keep }, signal, progress);
  unfinished--;
  if (keep) await store(key, `${folder}${name}-`, packed).catch(() => {});
  return { archive, packed };
}

async function download(
  id: string,
  folder: string,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob> {
  const { count } = await piece(folder + pieceName(id, 0));
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let [started, done] = [0, 0];
  const fetchTheRest = async (): Promise<void> => {
    while (started < count) {
      signal.throwIfAborted();
      const index = started++;
      parts[index] = fromBase64((await piece(folder + pieceName(id, index))).base64);
      progress(++done / count);
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, fetchTheRest));
  } finally {
    started = count;
  }
  return new Blob(parts);
}

async function piece(url: string): Promise<Piece> {
  const known = arrived.get(url);
  if (known) return known;
  // After a failure or a stop the address is new, so that neither a cached bad file nor a stalled request answers it.
  const first = unfinished > 1 ? undefined : await scriptAt(url);
  // A cache may also hold a bad file from before this page.
  const { minopsPiece } = first?.minopsPiece || first?.isLate ? first : await scriptAt(`${url}?try=${Date.now()}`);
  if (!minopsPiece) throw new RuntimeMissing(url);
  arrived.set(url, minopsPiece);
  return minopsPiece;
}

async function scriptAt(address: string): Promise<Partial<Handed> & { isLate?: boolean }> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<{ isLate: boolean }>((resolve) => {
    timer = setTimeout(() => resolve({ isLate: true }), PATIENCE_MS);
  });
  const nonce = document.querySelector<HTMLElement>("script[src*=minops]")?.nonce;
  const loading = runScript<Handed>(address, nonce);
  return Promise.race([loading, late]).finally(() => clearTimeout(timer));
}

function gunzip(packed: Blob): Promise<ArrayBuffer> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function store(key: string, olderPrefix: string, packed: Blob): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) if (request.url.startsWith(olderPrefix)) await cache.delete(request);
  await cache.put(key, new Response(packed));
}
