// An author's folder, in which only the files that we wrote are replaced or removed.

import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Site, writeFolder } from "../project.ts";

/** JSON { version: 1, files }, with paths inside the folder. */
const RECORD = "minops-files.json";

/** Node's own recursive mkdir never returns from some folders that take no new entry. */
export function makeFolder(folder: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder.`);
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    throw new Error(`The folder ${folder} cannot be made (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function ownFiles(folder: string): string[] {
  if (!existsSync(join(folder, RECORD))) return [];
  try {
    const { files }: { files: string[] } = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
    return files.filter((file) => /^(runtimes\/)?\w[\w.-]*$/.test(file));
  } catch {
    throw new Error(`${join(folder, RECORD)} is damaged, so it is unknown which files are ours. Use an empty folder.`);
  }
}

export function refuseToOverwrite(folder: string, site: Site): void {
  const own = ownFiles(folder);
  const taken = Object.keys(site).find((file) => !own.includes(file) && existsSync(join(folder, file)));
  if (taken)
    throw new Error(
      `${join(folder, taken)} is already there, and this command did not write it. Nothing was changed.\n` +
        `Name a new or empty folder, such as ${join(folder, "minops")}.`,
    );
}

export function replaceSite(folder: string, site: Site): void {
  refuseToOverwrite(folder, site);
  const record = (files: string[]): Site => ({ [RECORD]: JSON.stringify({ version: 1, files }, null, 1) });
  const outdated = ownFiles(folder).filter((file) => !(file in site));
  // The record goes first, so that a run which is cut short can be made again.
  writeFolder(folder, { ...record([...Object.keys(site), ...outdated]), ...site });
  for (const file of outdated) rmSync(join(folder, file), { force: true });
  writeFolder(folder, record(Object.keys(site)));
}
