import { readFileSync } from "node:fs";
import { join } from "node:path";
import { projectGraph, rulesIn, violations } from "./layers.ts";
import { root } from "./project.ts";

const graph = projectGraph();
const found = violations(graph, rulesIn(readFileSync(join(root, "docs", "architecture.md"), "utf8")));
console.log(found.join("\n") || `The imports of ${graph.size} files and packages follow docs/architecture.md.`);
process.exitCode = found.length > 0 ? 1 : 0;
