// Names each runtime, and builds the recipes by which the command makes them.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { RUNTIME_NAMES } from "../../src/load/archive.ts";
import { makeRuntime, PIECE_BYTES } from "../command/runtimes.ts";
import { filesIn, readFolder, root, type Site, writeFolder } from "../project.ts";

/** Of the pieces and the archive in them. */
const FORMAT = 2;
const NAMES = Object.keys(RUNTIME_NAMES);

const sources = (...path: string[]): string => join(root, "web", "runtimes", ...path);
const pinned: Record<string, string> = JSON.parse(readFileSync(sources("package.json"), "utf8")).dependencies;

function packagesOf(name: string): [string, string][] {
  const recipe = readFileSync(sources(name, "files.ts"), "utf8");
  return Object.entries(pinned).filter(([dependency]) => recipe.includes(dependency));
}

/** Follows only what goes into that runtime, so that a reader keeps it across releases. */
function idOf(name: string): string {
  const hash = createHash("sha256").update(`${FORMAT} ${PIECE_BYTES} ${packagesOf(name)}`);
  for (const file of filesIn(sources(name))) hash.update(file).update(readFileSync(sources(name, file)));
  return `${name}-${hash.digest("hex").slice(0, 12)}`;
}

export const runtimeIds = (): typeof RUNTIMES => Object.fromEntries(NAMES.map((name) => [name, idOf(name)]));

/** The archives by their ids, less those in the comma list. Later builds reuse them. */
export async function wantedRuntimes(without: string, mayFetch: boolean): Promise<Record<string, Buffer>> {
  const cache = join(root, ".cache", "runtimes");
  const archives: Record<string, Buffer> = {};
  for (const name of NAMES.filter((one) => !without.split(",").includes(one))) {
    const kept = join(cache, `${idOf(name)}.gz`);
    if (mayFetch && !existsSync(kept)) {
      // Renamed when whole, so that a build which is cut short leaves nothing to reuse.
      writeFolder(cache, { unfinished: await makeRuntime(name) });
      renameSync(join(cache, "unfinished"), kept);
    }
    if (existsSync(kept)) archives[idOf(name)] = readFileSync(kept);
  }
  return archives;
}

/** The files of web/bin: the command, and web/runtimes as JavaScript. They hold nothing of any package. */
export async function buildCommand(): Promise<Site> {
  const recipes = ["pack", ...NAMES.flatMap((name) => [`${name}/files`, `${name}/glue`])];
  const { outputFiles } = await build({
    entryPoints: [
      { in: join(root, "web", "tools", "command", "main.ts"), out: "minops" },
      ...recipes.map((file) => ({ in: sources(`${file}.ts`), out: `recipes/${file}` })),
    ],
    absWorkingDir: root,
    outdir: root,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    write: false,
  });
  const files: Site = { "recipes/package-lock.json": readFileSync(sources("package-lock.json")) };
  for (const { path, text } of outputFiles) files[relative(root, path)] = text;
  for (const folder of [...NAMES, "licences"])
    for (const [file, content] of Object.entries(readFolder(sources(folder), `recipes/${folder}/`)))
      if (!file.endsWith(".ts")) files[file] = content;
  for (const name of NAMES) {
    const dependencies = { ...Object.fromEntries(packagesOf(name)), esbuild: pinned.esbuild };
    files[`recipes/${name}/package.json`] = JSON.stringify({ name: idOf(name), type: "module", dependencies });
  }
  return files;
}
