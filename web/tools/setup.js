// Installs the locked packages when they are missing or out of date. It is
// plain JavaScript because it runs before anything can read TypeScript.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const installed = new URL("node_modules/.minops-lock.json", root);
const wanted = readFileSync(new URL("package-lock.json", root), "utf8");

if (!existsSync(installed) || readFileSync(installed, "utf8") !== wanted) {
  // With scripts, `prepare` would start a build of its own.
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { cwd: root, stdio: "inherit" });
  writeFileSync(installed, wanted);
}
