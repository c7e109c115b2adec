// The checks that no linter of ours has a command for. With --write it formats the Python.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { projectGraph, rulesIn, violations } from "./lint/layers.ts";
import { formatted, isOwnPython, pythonFaults } from "./lint/python.ts";
import { wideLines } from "./lint/width.ts";
import { root } from "./project.ts";

process.chdir(root);
const listed = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], { encoding: "utf8" });
const paths = listed.split("\n").filter(existsSync);
if (process.argv.includes("--write"))
  for (const path of paths.filter(isOwnPython)) writeFileSync(path, formatted(readFileSync(path, "utf8")));

const files = new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
const found = [
  ...violations(projectGraph(files), rulesIn(files.get("docs/architecture.md") ?? "")),
  ...[...files].flatMap(([path, text]) => [...wideLines(path, text), ...pythonFaults(path, text)]),
];
console.log(found.join("\n") || `The imports, line widths and Python of ${files.size} files are in order.`);
process.exitCode = found.length > 0 ? 1 : 0;
