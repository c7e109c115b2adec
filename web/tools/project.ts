import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Files by their path. */
export type Site = Record<string, string | Buffer>;

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const dist = join(root, "web", "dist");

export function go(args: string[], env: Record<string, string> = {}): string {
  try {
    return execFileSync("go", args, {
      cwd: root,
      encoding: "utf8",
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    }).trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT")
      throw new Error("Building minops needs Go 1.26 or newer on PATH.");
    throw error;
  }
}

/** Relative to the folder, with forward slashes, sorted. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
}

export function readFolder(folder: string, prefix = ""): Site {
  return Object.fromEntries(filesIn(folder).map((file) => [prefix + file, readFileSync(join(folder, file))]));
}
