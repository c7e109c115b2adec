// The runtimes that an offline file carries. They follow the page, as base64 in script elements that do not run.

import { fromBase64 } from "./base64.ts";

/** WebKit reads a long text in quadratic time, so each element holds at most about a million characters. */
const PIECE_LENGTH = 1_000_000;
const decoded = new Map<string, Blob>();

const elementFor = (name: string, piece: string): string =>
  `<script type="text/plain" class="${RUNTIMES[name]}">${piece}</script>`;

/** The bytes that `markupFor` adds to the file, for a gzipped archive of that size. */
export function markupSize(name: string, bytes: number): number {
  const length = 4 * Math.ceil(bytes / 3);
  return length + Math.ceil(length / PIECE_LENGTH) * elementFor(name, "").length;
}

/** The gzipped archive, as text to append to the file. */
export async function markupFor(name: string, packed: Blob): Promise<string[]> {
  const reader = new FileReader();
  reader.readAsDataURL(packed);
  await new Promise((resolve, reject) => Object.assign(reader, { onload: resolve, onerror: reject }));
  const [, base64] = (reader.result as string).split(",");
  return (base64.match(RegExp(`.{1,${PIECE_LENGTH}}`, "g")) ?? []).map((piece) => elementFor(name, piece));
}

export async function carried(name: string): Promise<Blob | undefined> {
  // The app starts before the browser has read that far.
  if (document.readyState === "loading") await new Promise((read) => addEventListener("DOMContentLoaded", read));
  const elements = decoded.has(name) ? [] : [...document.getElementsByClassName(RUNTIMES[name])];
  // A file that is cut short may end anywhere.
  const pieces = elements.map(({ textContent }) => textContent).filter(({ length }) => length % 4 === 0);
  if (pieces.length > 0) decoded.set(name, new Blob(pieces.map(fromBase64)));
  return decoded.get(name);
}
