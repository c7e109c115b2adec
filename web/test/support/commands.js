import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onPath } from "../../tools/browser.ts";

const scratch = mkdtempSync(join(tmpdir(), "minops-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A temporary folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "t"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function run(cwd, command, args, input) {
  return execFileSync(command, args, { cwd, input, encoding: "utf8", stdio: "pipe", timeout: 540_000 }).trim();
}

/** Test options: without the compiler the test says so and is skipped, except in CI, where it fails. */
export const needs = (command) => ({ skip: !process.env.CI && !onPath(command) && `no ${command} on PATH` });
