// Shows that the tests can fail: plants one fault at a time in a copy of the
// project, and expects the tests of that part to notice.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { FAULTS } from "./faults.ts";
import { root } from "./project.ts";

const SHARED = ["node_modules", "web/runtimes/node_modules", ".cache"];
const copy = mkdtempSync(join(tmpdir(), "minops-mutants-"));
for (const name of ["go.mod", "go.sum", "package.json", "package-lock.json", "solver", "wasm", "web"]) {
  cpSync(join(root, name), join(copy, name), { recursive: true, filter: (path) => !/node_modules$|dist$/.test(path) });
}
for (const name of SHARED)
  if (existsSync(join(root, name))) symlinkSync(join(root, name), join(copy, name), "junction");

const succeeds = (command: string): boolean => spawnSync(command, { cwd: copy, shell: true }).status === 0;

/** The commands that may notice a fault in that file. The tests that are named after it or its folder go first. */
function testsOf(file: string): string[] {
  if (file.endsWith(".go")) return [`go test -failfast -timeout 40s ./${dirname(file)}`];
  const names = readdirSync(join(copy, "web/test/checker")).map((name) => basename(name, ".test.js"));
  names.sort((a, b) => Number(file.includes(b)) - Number(file.includes(a)));
  // Only a browser shows a fault of the frame.
  const tests = file.endsWith("frame.ts") ? ["check"] : names.map((name) => `checker/${name}`);
  return tests.map((test) => `node --import tsx web/test/${test}.test.js`);
}

const buildOf = (file: string): string =>
  file.endsWith(".go") ? `go build ./${dirname(file)}` : "node --import tsx web/tools/build.ts";

for (const command of new Set(Object.keys(FAULTS).flatMap((file) => [buildOf(file), ...testsOf(file)])))
  if (!succeeds(command)) throw new Error(`With no fault, this fails: ${command}`);

let survivors = 0;
for (const [file, faults] of Object.entries(FAULTS)) {
  const source = readFileSync(join(root, file), "utf8");
  for (const [right, wrong] of faults) {
    writeFileSync(join(copy, file), source.replace(right, wrong));
    if (!source.includes(right) || !succeeds(buildOf(file)))
      throw new Error(`The fault "${wrong}" no longer fits ${file}.`);
    const survived = testsOf(file).every(succeeds);
    if (survived) survivors++;
    console.log(`${survived ? "SURVIVED" : "caught  "} ${file}: ${right.trim()} → ${wrong.trim()}`);
  }
  writeFileSync(join(copy, file), source);
}
rmSync(copy, { recursive: true });
process.exitCode = survivors > 0 ? 1 : 0;
