import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { dist, readFolder, root } from "./project.ts";

const file = join(root, "minops-site.zip");
writeFileSync(file, zipSync(readFolder(dist) as Record<string, Buffer>, { level: 6 }));
console.log(`Wrote ${file}`);
