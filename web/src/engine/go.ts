import { gzippedWasmBase64, runGlue } from "build:go";

/** What wasm/main.go sets on its global object. */
export interface GoExports {
  call(request: string): string;
  /** Answers that many rows in the mailbox, and returns how many were valid. */
  minOps(rows: number): number;
}

interface Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Runs the Go program with a private global object, so the host's stays as it is. */
export async function startGo(mailbox: Uint8Array): Promise<GoExports> {
  const decoder = new TextDecoder();
  const fs = {
    constants: { O_WRONLY: -1, O_RDWR: -1, O_CREAT: -1, O_TRUNC: -1, O_APPEND: -1, O_EXCL: -1, O_DIRECTORY: -1 },
    writeSync(_descriptor: number, bytes: Uint8Array): number {
      console.error(decoder.decode(bytes));
      return bytes.length;
    },
  };
  const globals = { Object, Array, Uint8Array, TextEncoder, TextDecoder, crypto, performance, fs, mailbox };
  runGlue(globals, fs, backgroundTimeout);
  const scope = globals as unknown as GoExports & { Go: new () => Go };
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(await unpack(), go.importObject);
  // main sets its functions before it first yields, and never returns.
  void go.run(instance);
  return scope;
}

/** Go's housekeeping timers must not keep a Node script alive. */
function backgroundTimeout(run: () => void, ms: number): unknown {
  const timer = setTimeout(run, ms) as number | { unref(): void };
  if (typeof timer === "object") timer.unref();
  return timer;
}

function unpack(): Promise<ArrayBuffer> {
  const binary = atob(gzippedWasmBase64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // A failure here also rejects the read below.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  return new Response(readable.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
