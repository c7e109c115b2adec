import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Files by their path. */
export type Site = Record<string, string | Buffer>;

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const dist = join(root, "web", "dist");
/** The built command. It lies as deep as this file, so the paths here hold in the installed package too. */
export const bin = join(root, "web", "bin");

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

export function writeFolder(folder: string, files: Site): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}
