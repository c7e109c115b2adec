import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compress, init } from "@bokuweb/zstd-wasm";
import { go, root } from "../project.ts";

const MOST_TRIES = 60;

/**
 * Zstandard packs one of Go's tables, near the end, to one of two sizes, 30 KB apart. A shift of its start can change
 * which. So the end gets a frame of its own, whose start moves until both sizes have been seen.
 */
function smallestZstd(bytes: Buffer): Buffer {
  const end = Math.round(0.85 * bytes.length);
  const pack = (from: number, to?: number): Uint8Array => compress(bytes.subarray(from, to), 19);
  const tails: Buffer[] = [];
  const spread = (): number => (tails.at(-1)?.length ?? 0) - (tails[0]?.length ?? 0);
  for (let start = end + 1; tails.length < MOST_TRIES && spread() < 25_000; start += 250) {
    tails.push(Buffer.concat([pack(end, start), pack(start)]));
    tails.sort((a, b) => a.length - b.length);
  }
  return Buffer.concat([pack(0, end), tails[0]]);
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
