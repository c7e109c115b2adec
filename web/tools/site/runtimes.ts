// Packs each runtime as classic scripts, so that they load wherever the parts do.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { type Files, pack, pieceName } from "../../src/load/archive.ts";
import { filesIn, readFolder, root, type Site } from "../project.ts";

/** What files.ts exports in each folder of web/runtimes that has one. */
interface Recipe {
  files(): Promise<Files>;
  /** For the bundling of its glue.ts. */
  plugins?: Plugin[];
}

/** A script tag reports no progress, so the pieces are small. Base64 makes each a third larger. */
const PIECE_BYTES = 1_500_000;
/** Of the pieces and the archive in them. */
const FORMAT = 2;

const sources = (...path: string[]): string => join(root, "web", "runtimes", ...path);
const NAMES = readdirSync(sources()).filter((name) => existsSync(sources(name, "files.ts")));
/** Without those that MINOPS_WITHOUT lists. */
const wanted = (): string[] => NAMES.filter((name) => !process.env.MINOPS_WITHOUT?.split(",").includes(name));
const built = (name: string): string => join(root, ".cache", "runtimes", idOf(name));

/** Follows only what goes into that runtime, so that a reader keeps it across releases. */
function idOf(name: string): string {
  const { dependencies } = JSON.parse(readFileSync(sources("package.json"), "utf8"));
  const recipe = readFileSync(sources(name, "files.ts"), "utf8");
  const packages = Object.entries(dependencies).filter(([dependency]) => recipe.includes(dependency));
  const hash = createHash("sha256").update(`${FORMAT} ${PIECE_BYTES} ${packages}`);
  for (const file of filesIn(sources(name))) hash.update(file).update(readFileSync(sources(name, file)));
  return `${name}-${hash.digest("hex").slice(0, 12)}`;
}

/** `megabytes` is 0 for one that has not been built, or is not wanted. */
export function describeRuntimes(): typeof RUNTIMES {
  const describe = (name: string): (typeof RUNTIMES)[string] => {
    const pieces = wanted().includes(name) && existsSync(built(name)) ? Object.values(readFolder(built(name))) : [];
    // As sent by a host that compresses, which undoes base64.
    return {
      id: idOf(name),
      megabytes: Math.round((0.75 * pieces.reduce((sum, { length }) => sum + length, 0)) / 1e6),
    };
  };
  return Object.fromEntries(NAMES.map((name) => [name, describe(name)]));
}

/** The files of web/dist/runtimes/ that have been built. */
export function runtimeFiles(): Site {
  const folders = wanted().map(built).filter(existsSync);
  if (folders.length > 0) folders.push(sources("licences"));
  return Object.assign({}, ...folders.map((folder) => readFolder(folder, "runtimes/")));
}

export async function buildRuntimes(): Promise<void> {
  for (const name of wanted().filter((name) => !existsSync(built(name)))) {
    console.log(`Building the ${name} runtime, which later builds reuse…`);
    const { files, plugins } = (await import(pathToFileURL(sources(name, "files.ts")).href)) as Recipe;
    const packed = gzipSync(pack({ "glue.js": await glueOf(name, plugins), ...(await files()) }));
    const count = Math.ceil(packed.length / PIECE_BYTES);
    // Renamed when whole, so that a build which is cut short leaves nothing to reuse.
    const unfinished = `${built(name)}.unfinished`;
    rmSync(unfinished, { recursive: true, force: true });
    mkdirSync(unfinished, { recursive: true });
    for (let i = 0; i < count; i++) {
      const base64 = packed.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES).toString("base64");
      const script =
        "/*! See NOTICES.txt beside this file. */\n" +
        `document.currentScript.minopsPiece={count:${count},base64:"${base64}"};`;
      writeFileSync(join(unfinished, pieceName(idOf(name), i)), script);
    }
    renameSync(unfinished, built(name));
  }
}

async function glueOf(name: string, plugins?: Plugin[]): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [sources(name, "glue.ts")],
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
  return outputFiles[0].contents;
}
