import { packedWasmBase64, runGlue } from "build:go";
import { decompress } from "fzstd";
import { fromBase64 } from "../load/base64.ts";

/** What wasm/main.go sets on its global object. */
export interface GoExports {
  call(request: string): string;
  /** Answers that many rows in the mailbox, and returns how many were valid; or an error, as `call` would. */
  minOps(rows: number): number | string;
}

interface Runtime {
  importObject: WebAssembly.Imports;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Runs the Go program with a private global object, so the host's stays as it is. */
export async function startGo(mailbox: Uint8Array, exited: () => void): Promise<GoExports> {
  const fs = consoleOnlyFiles();
  const globals = { Object, Array, Uint8Array, TextEncoder, TextDecoder, crypto, performance, fs, mailbox };
  let running = true;
  // Go's housekeeping timers must neither wake a program that has ended, nor keep a Node script alive.
  runGlue(globals, fs, (run, ms) => {
    const timer = setTimeout(() => running && run(), ms) as number | { unref(): void };
    if (typeof timer === "object") timer.unref();
    return timer;
  });
  const scope = globals as unknown as GoExports & { Go: new () => Runtime };
  const runtime = new scope.Go();
  runtime.exit = () => {
    running = false;
    exited();
  };
  const wasm = decompress(fromBase64(packedWasmBase64)) as Uint8Array<ArrayBuffer>;
  const { instance } = await WebAssembly.instantiate(wasm, runtime.importObject);
  // main sets its functions before it first yields, and never returns.
  void runtime.run(instance);
  return scope;
}

/** The runtime prints through `writeSync`, and package os through `write`. */
function consoleOnlyFiles(): object {
  const decoder = new TextDecoder();
  const writeSync = (_descriptor: number, bytes: Uint8Array): number => {
    console.error(decoder.decode(bytes));
    return bytes.length;
  };
  type Done = (error: null, written: number) => void;
  return {
    constants: { O_WRONLY: -1, O_RDWR: -1, O_CREAT: -1, O_TRUNC: -1, O_APPEND: -1, O_EXCL: -1, O_DIRECTORY: -1 },
    writeSync,
    write(descriptor: number, bytes: Uint8Array, offset: number, length: number, _position: unknown, done: Done): void {
      done(null, writeSync(descriptor, bytes.subarray(offset, offset + length)));
    },
  };
}
