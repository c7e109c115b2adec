// The package copies a whole file on every write. A global array of a million cells is 4 MB of
// object file, written in small pieces, which then takes ten times as long as the compile.

import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

const COPYING = /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length,.*?this\.file\.data = newData;/s;

const DOUBLING = `const { file } = this, size = Math.max(file.data.length, offset + contents.length);
  if (file.data.buffer !== file.room?.buffer || size > file.room.length)
    (file.room = new Uint8Array(2 * size)).set(file.data);
  file.room.fill(0, file.data.length, offset).set(contents, offset);
  file.data = file.room.subarray(0, size);`;

function patch(script: string): string {
  if (!COPYING.test(script))
    throw new Error("@yowasp/clang writes files differently now: see whether this patch is still needed.");
  return script.replace(COPYING, DOUBLING);
}

export const quickerWrites: Plugin = {
  name: "quicker writes",
  setup: ({ onLoad }) =>
    onLoad({ filter: /clang[\\/]gen[\\/]bundle\.js$/ }, ({ path }) => ({
      contents: patch(readFileSync(path, "utf8")),
    })),
};
