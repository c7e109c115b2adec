// The runtimes that an offline file carries. They follow the page, as base64 in script elements that do not run.

import { fromBase64 } from "./base64.ts";

/** WebKit reads a long text in quadratic time, so each element holds at most about a million characters. */
const PIECE = /.{1,1000000}/g;
const decoded = new Map<string, Blob>();

/** The gzipped archive, as text to append to the file. */
export async function markupFor(name: string, packed: Blob): Promise<string[]> {
  const reader = new FileReader();
  reader.readAsDataURL(packed);
  await new Promise((resolve, reject) => Object.assign(reader, { onload: resolve, onerror: reject }));
  const [, base64] = (reader.result as string).split(",");
  return (base64.match(PIECE) ?? []).map(
    (piece) => `<script type="text/plain" class="${RUNTIMES[name]}">${piece}</script>`,
  );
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
