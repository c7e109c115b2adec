// Shows that the tests can fail: plants one fault at a time in a copy of the
// project, and expects the tests of that part to notice.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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

/** Only a browser shows a fault of the frame. */
const testsOf = (file: string): string => (file.endsWith("frame.ts") ? "web/test/check.test.js" : "web/test/checker");

let survivors = 0;
const provenToPass = new Set<string>();
for (const [file, faults] of Object.entries(FAULTS)) {
  const source = readFileSync(join(root, file), "utf8");
  const [build, test] = file.endsWith(".go")
    ? [`go build ./${dirname(file)}`, `go test -failfast -timeout 40s ./${dirname(file)}`]
    : ["node --import tsx web/tools/build.ts", `node --import tsx --test ${testsOf(file)}`];
  if (!provenToPass.has(test) && !succeeds(`${build} && ${test}`))
    throw new Error(`With no fault, this fails: ${test}`);
  provenToPass.add(test);
  for (const [right, wrong] of faults) {
    writeFileSync(join(copy, file), source.replace(right, wrong));
    if (!source.includes(right) || !succeeds(build)) throw new Error(`The fault "${wrong}" no longer fits ${file}.`);
    const survived = succeeds(test);
    if (survived) survivors++;
    console.log(`${survived ? "SURVIVED" : "caught  "} ${file}: ${right.trim()} → ${wrong.trim()}`);
  }
  writeFileSync(join(copy, file), source);
}
rmSync(copy, { recursive: true });
process.exitCode = survivors > 0 ? 1 : 0;
