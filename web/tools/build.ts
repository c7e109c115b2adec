import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dist } from "./project.ts";
import { buildRuntimes, runtimeFiles } from "./site/runtimes.ts";
import { buildSite } from "./site/site.ts";

if (!process.argv.includes("--skip-runtimes")) await buildRuntimes();
const site = { ...(await buildSite(process.env.MINOPS_PUBLIC_URL ?? "")), ...runtimeFiles() };
rmSync(dist, { recursive: true, force: true });
for (const [file, content] of Object.entries(site)) {
  mkdirSync(dirname(join(dist, file)), { recursive: true });
  writeFileSync(join(dist, file), content);
}
