import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compress, init } from "@bokuweb/zstd-wasm";
import { go, root } from "../project.ts";

/** Compiles the engine, and returns the source of the module "build:go". */
export async function buildGoModule(program = "./wasm"): Promise<string> {
  const output = join(root, ".cache", `${basename(program)}.wasm`);
  // Go's tests take the same flags. They inline only the packages that it speeds up, which saves 40 KB.
  const flags = readFileSync(join(root, "wasm", "flags.txt"), "utf8")
    .trim()
    .split(" ");
  go(["build", ...flags, "-buildvcs=false", "-ldflags=-s -w", "-o", output, program], { GOOS: "js", GOARCH: "wasm" });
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
