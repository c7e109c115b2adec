// Installs the locked packages when they are missing or out of date. It is
// plain JavaScript because it runs before anything can read TypeScript.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

for (const folder of ["../../", "../runtimes/"]) {
  const cwd = new URL(folder, import.meta.url);
  const installed = new URL("node_modules/.minops-lock.json", cwd);
  const wanted = readFileSync(new URL("package-lock.json", cwd), "utf8");
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) continue;
  // With scripts, `prepare` would start a build of its own.
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { cwd, stdio: "inherit" });
  writeFileSync(installed, wanted);
}
