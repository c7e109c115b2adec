import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { go, root } from "./project.ts";

/** Compiles the engine, and returns the source of the module "build:go". */
export function buildGoModule(): string {
  const output = join(root, ".cache", "minops.wasm");
  // Inlining costs 55 KB gzipped, so only the packages with hot loops get it.
  const inlined = ["minops/solver", "minops/solver/search"].map((name) => `-gcflags=${name}=`);
  const flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", ...inlined];
  go(["build", ...flags, "-o", output, "./wasm"], { GOOS: "js", GOARCH: "wasm" });
  // The glue must come from the toolchain that built the binary.
  const glue = readFileSync(join(go(["env", "GOROOT"]), "lib", "wasm", "wasm_exec.js"), "utf8");
  const packed = gzipSync(readFileSync(output), { level: 9 }).toString("base64");
  return `export const gzippedWasmBase64 = "${packed}";\nexport function runGlue(globalThis, fs, setTimeout) {\n${glue}\n}`;
}
