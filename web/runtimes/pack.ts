// `node pack.js NAME` writes one runtime to archive.gz. It runs as built JavaScript, beside that runtime's packages.

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { type Files, pack } from "../src/load/archive.ts";

/** What files.ts exports in each folder here that has one. The plugins are for the linking of its glue. */
type Recipe = { files(): Promise<Files>; plugins?: Plugin[] };

const [, , name] = process.argv;
const { files, plugins }: Recipe = await import(new URL(`${name}/files.js`, import.meta.url).href);
const { outputFiles } = await build({
  entryPoints: [`${name}/glue.js`],
  bundle: true,
  minify: true,
  keepNames: true,
  write: false,
  format: "iife",
  globalName: "minopsRuntime",
  external: ["node:*", "ws", "fs/promises"],
  define: { "import.meta.url": '"https://runtime.invalid/"' },
  logLevel: "error",
  plugins,
});
writeFileSync("archive.gz", gzipSync(pack({ "glue.js": outputFiles[0].contents, ...(await files()) })));
