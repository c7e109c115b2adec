// Measures the built files. `engine`, `page`, `trace` or `faulty` as an argument runs that part alone.
// The part `corpus` runs only when it is named.

import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../tools/project.ts";
import { benchEngine } from "./engine.ts";
import { watchWasmMemory } from "./memory.ts";
import { benchPage } from "./page.ts";
import { conclude } from "./report.ts";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
const [, , part] = process.argv;
if (!part || part === "engine") {
  const megabytes = watchWasmMemory();
  const { load } = (await import(pathToFileURL(join(dist, "minops.js")).href)) as typeof import("../types/minops.js");
  benchEngine(await load(), megabytes);
}
if (part !== "engine") await benchPage(part);
conclude();
