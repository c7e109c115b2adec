// Lets Node import the source as the build does. source.js registers it.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export function resolve(specifier, context, next) {
  if (!/\?(text|bundle)$/.test(specifier)) return next(specifier, context);
  return { url: new URL(specifier, context.parentURL).href, shortCircuit: true };
}

/** A worker's script is its file's path here, for a test to bundle if it runs it. */
export function load(url, context, next) {
  const [, file, kind] = /^(.*)\?(text|bundle)$/.exec(url) ?? [];
  if (!kind) return next(url, context);
  const text = kind === "text" ? readFileSync(new URL(file), "utf8") : `//${fileURLToPath(file)}`;
  return { format: "module", source: `export default ${JSON.stringify(text)}`, shortCircuit: true };
}
