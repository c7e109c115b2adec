import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { go, root } from "./project.ts";

/** Compiles the engine, and returns the source of the module "build:go". */
export function buildGoModule(program = "./wasm"): string {
  const output = join(root, ".cache", `${basename(program)}.wasm`);
  // Inlining everywhere would break the size budget, so only the packages that it speeds up get it.
  const inlined = ["runtime", "minops/solver/search"].map((name) => `-gcflags=${name}=`);
  const flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", ...inlined];
  go(["build", ...flags, "-o", output, program], { GOOS: "js", GOARCH: "wasm" });
  // The glue must come from the toolchain that built the binary.
  const glue = readFileSync(join(go(["env", "GOROOT"]), "lib", "wasm", "wasm_exec.js"), "utf8");
  // The code is so repetitive that a second pass saves another 40 KB.
  const packed = gzipSync(gzipSync(readFileSync(output), { level: 9 }), { level: 9 }).toString("base64");
  return `export const gzippedWasmBase64 = "${packed}";\nexport function runGlue(globalThis, fs, setTimeout) {\n${glue}\n}`;
}
