// Makes a runtime from its pinned packages, as classic scripts that load wherever the parts do.

import { exec } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { INDEX, pieceName, RUNTIME_NAMES } from "../../src/load/archive.ts";
import { bin, readFolder, type Site, writeFolder } from "../project.ts";

/** A script tag reports no progress, so the pieces are small. Base64 makes each a third larger. */
export const PIECE_BYTES = 1_500_000;

/** The package.json that installs what one runtime needs. Its name is the runtime's id. */
export const manifestOf = (name: string): { name: string; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(join(bin, "recipes", name, "package.json"), "utf8"));

/** Prints a dot each second. */
async function step(label: string, command: string, cwd: string): Promise<void> {
  process.stdout.write(`${label} .`);
  const dots = setInterval(() => process.stdout.write("."), 1000);
  await promisify(exec)(command, { cwd }).finally(() => {
    clearInterval(dots);
    console.log();
  });
}

/** Returns the gzipped archive. */
export async function makeRuntime(name: string): Promise<Buffer> {
  const manifest = manifestOf(name);
  const packages = Object.entries(manifest.dependencies).map((pinned) => pinned.join("@"));
  const cwd = mkdtempSync(join(tmpdir(), "minops-"));
  try {
    writeFolder(cwd, { ...readFolder(join(bin, "recipes")), "package.json": JSON.stringify(manifest) });
    const install = "npm ci --ignore-scripts --include=optional --prefer-offline --no-audit --loglevel=error";
    await step(`${RUNTIME_NAMES[name]}: fetching ${packages.join(", ")}`, install, cwd);
    await step(`${RUNTIME_NAMES[name]}: packing`, `"${process.execPath}" pack.js ${name}`, cwd);
    return readFileSync(join(cwd, "archive.gz"));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** The runtime that a site's folder already has, if it is whole. */
export function runtimeIn(site: string, id: string): Buffer | undefined {
  const pieceAt = (i: number): string => readFileSync(join(site, "runtimes", pieceName(id, i)), "utf8");
  const bytesAt = (i: number): Buffer => Buffer.from(/base64:"(.*)"\};$/.exec(pieceAt(i))?.[1] ?? "", "base64");
  try {
    const length = Number(/count:(\d+)/.exec(pieceAt(0))?.[1]);
    const archive = Buffer.concat(Array.from({ length }, (_, i) => bytesAt(i)));
    return gunzipSync(archive).length > 0 ? archive : undefined;
  } catch {
    return undefined;
  }
}

/** The site's runtimes/, from archives by their ids. Its index tells a page which they are. */
export function runtimeFiles(archives: Record<string, Buffer>): Site {
  const sizes = Object.entries(archives).map(([id, { length }]) => [id, length]);
  const site = sizes.length > 0 ? readFolder(join(bin, "recipes", "licences"), "runtimes/") : {};
  site[`runtimes/${INDEX}`] = `document.currentScript.minopsRuntimes=${JSON.stringify(Object.fromEntries(sizes))};`;
  for (const [id, archive] of Object.entries(archives)) {
    const count = Math.ceil(archive.length / PIECE_BYTES);
    for (let i = 0; i < count; i++) {
      const base64 = archive.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES).toString("base64");
      site[`runtimes/${pieceName(id, i)}`] =
        "/*! See NOTICES.txt beside this file. */\n" +
        `document.currentScript.minopsPiece={count:${count},base64:"${base64}"};`;
    }
  }
  return site;
}
