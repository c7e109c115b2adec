import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compress, init } from "@bokuweb/zstd-wasm";
import { go, root } from "../project.ts";

/** Compiles the engine, and returns the source of the module "build:go". */
export async function buildGoModule(program = "./wasm"): Promise<string> {
  const output = join(root, ".cache", `${basename(program)}.wasm`);
  // Inlining everywhere would break the size budget, so only the packages that it speeds up get it.
  const inlining = ["-gcflags=all=-l", "-gcflags=minops/solver/search="];
  // Go's runtime is inlined too, and goes without its own bounds checks to save space. All other code keeps them.
  const runtime = ["-gcflags=runtime=-B", "-gcflags=internal/runtime/...=-l -B"];
  const flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...inlining, ...runtime];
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
