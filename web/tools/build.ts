import { rmSync } from "node:fs";
import { runtimeFiles } from "./command/runtimes.ts";
import { bin, dist, writeFolder } from "./project.ts";
import { buildCommand, wantedRuntimes } from "./site/runtimes.ts";
import { buildSite } from "./site/site.ts";

rmSync(bin, { recursive: true, force: true });
writeFolder(bin, await buildCommand());
const archives = await wantedRuntimes(process.env.MINOPS_WITHOUT ?? "", !process.argv.includes("--skip-runtimes"));
const site = await buildSite(process.env.MINOPS_PUBLIC_URL ?? "");
rmSync(dist, { recursive: true, force: true });
writeFolder(dist, { ...site, ...runtimeFiles(archives) });
