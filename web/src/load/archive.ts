// Several files as one run of bytes: a line of JSON with their names and sizes, then their contents.

export type Files = Record<string, Uint8Array>;

/** The languages that need a runtime, each by its folder in web/runtimes. */
export const RUNTIME_NAMES: Record<string, string> = { python: "Python", cpp: "C++", java: "Java" };
/** The script that lists the runtimes in a site's folder: the bytes of each archive, by its id. */
export const INDEX = "index.js";

export const megabytesIn = (bytes: number): number => Math.round(bytes / 1e6);
export const pieceName = (id: string, index: number): string => `${id}-${index}.js`;

/** Each file starts at a multiple of 8, as a snapshot of memory must. */
const aligned = (offset: number): number => 8 * Math.ceil(offset / 8);

export function pack(files: Files): Uint8Array {
  const index = JSON.stringify(Object.entries(files).map(([name, { length }]) => [name, length]));
  const parts = [new TextEncoder().encode(`${index}\n`), ...Object.values(files)];
  const packed = new Uint8Array(parts.reduce((sum, { length }) => sum + aligned(length), 0));
  let at = 0;
  for (const part of parts) {
    packed.set(part, at);
    at += aligned(part.length);
  }
  return packed;
}

/** The files are views of the one buffer. */
export function unpack(buffer: ArrayBuffer): Files {
  const bytes = new Uint8Array(buffer);
  const index = bytes.subarray(0, bytes.indexOf(10) + 1);
  let at = aligned(index.length);
  const files: Files = {};
  for (const [name, length] of JSON.parse(new TextDecoder().decode(index)) as [string, number][]) {
    files[name] = bytes.subarray(at, at + length);
    at += aligned(length);
  }
  return files;
}
