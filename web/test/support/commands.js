import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onPath } from "../../tools/browser.ts";
import { root, writeFolder } from "../../tools/project.ts";

const scratch = mkdtempSync(join(tmpdir(), "minops-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A temporary folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "t"));
  writeFolder(folder, files);
  return folder;
}

/** The address of that page on disk, under a name such as a browser gives it. */
export const saved = (content) =>
  pathToFileURL(join(folderWith({ "숫자 변환 (1).html": content }), "숫자 변환 (1).html")).href;

export function run(cwd, command, args, input) {
  return execFileSync(command, args, { cwd, input, encoding: "utf8", stdio: "pipe", timeout: 540_000 }).trim();
}

/** A javac that runs for a second gains nothing from its optimising compiler. */
export const JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-d", "."];

/**
 * Runs a compiler of this machine on those files, and gives a temporary folder with what it wrote. That is kept in
 * .cache, by the files, the arguments and the compiler's own file.
 */
export function compile(files, [command, ...args]) {
  const compiler = realpathSync(onPath(command));
  const key = JSON.stringify([files, args, compiler, statSync(compiler).mtimeMs]);
  const kept = join(root, ".cache", "compiled", createHash("sha256").update(key).digest("hex"));
  const folder = folderWith(files);
  if (existsSync(kept)) cpSync(kept, folder, { recursive: true });
  else {
    const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: folder, encoding: "utf8" });
    if (status === null) throw error ?? new Error(`${command} was ended`);
    writeFileSync(join(folder, "compile.json"), JSON.stringify({ status, printed: stdout + stderr }));
    // Renamed when whole, since another test file may want the same.
    const unfinished = `${kept}.${process.pid}`;
    cpSync(folder, unfinished, { recursive: true });
    if (existsSync(kept)) rmSync(unfinished, { recursive: true });
    else renameSync(unfinished, kept);
  }
  return { folder, ...JSON.parse(readFileSync(join(folder, "compile.json"), "utf8")) };
}

/** Test options: without the compiler the test says so and is skipped, except in CI, where it fails. */
export const needs = (command) => ({ skip: !process.env.CI && !onPath(command) && `no ${command} on PATH` });
