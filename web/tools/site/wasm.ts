import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compress, init } from "@bokuweb/zstd-wasm";
import { go, root } from "../project.ts";

const MOST_TRIES = 10;

/**
 * On this code Zstandard gives one of two sizes, 4% apart, and one byte more or less can change which. So this puts a
 * few first bytes in a frame of their own, until it has seen both.
 */
function smallestZstd(bytes: Buffer): Buffer {
  let best = Buffer.from(compress(bytes, 19));
  for (let split = 1; split < MOST_TRIES; split++) {
    const other = Buffer.concat([bytes.subarray(0, split), bytes.subarray(split)].map((part) => compress(part, 19)));
    const gain = 1 - other.length / best.length;
    if (gain > 0) best = other;
    if (Math.abs(gain) > 0.02) break;
  }
  return best;
}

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
  const packed = smallestZstd(readFileSync(output)).toString("base64");
  return (
    `export const packedWasmBase64 = "${packed}";\nexport function runGlue(globalThis, fs, ` +
    `setTimeout) {\n${glue}\n}`
  );
}
