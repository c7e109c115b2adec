import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compress, init } from "@bokuweb/zstd-wasm";
import { go, root } from "../project.ts";

/** Compiles the engine, and returns the source of the module "build:go". */
export async function buildGoModule(program = "./wasm"): Promise<string> {
  const output = join(root, ".cache", `${basename(program)}.wasm`);
  // Inlining everywhere would break the size budget, so only the packages that it speeds up get it.
  // Go's runtime also goes without its own bounds checks, which saves 16 KB. All other code keeps them.
  const inlined = ["-gcflags=runtime=-B", "-gcflags=minops/solver/search="];
  const flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", ...inlined];
  go(["build", ...flags, "-o", output, program], { GOOS: "js", GOARCH: "wasm" });
  // The glue must come from the toolchain that built the binary.
  const glue = readFileSync(join(go(["env", "GOROOT"]), "lib", "wasm", "wasm_exec.js"), "utf8");
  // Go's code repeats itself over distances beyond gzip's window: this saves 140 KB, decoder included.
  await init();
  const packed = Buffer.from(compress(readFileSync(output), 19)).toString("base64");
  return (
    `export const packedWasmBase64 = "${packed}";\nexport function runGlue(globalThis, fs, ` +
    `setTimeout) {\n${glue}\n}`
  );
}
