import { unpack } from "../../../load/archive.ts";
import { Unusable } from "../../model.ts";
import { Frame } from "../../sandbox/frame.ts";
import { unlessEnded } from "../../sandbox/signals.ts";
import type { CompilerRequest } from "./compiler-worker.ts";
import worker from "./compiler-worker.ts?bundle";
import type { Clang } from "./runtime.ts";

/** A compiler that has run is several times as quick, but holds hundreds of megabytes. */
const KEPT_MS = 5 * 60_000;

let idle: { compiler: Compiler; timer: ReturnType<typeof setTimeout> } | undefined;

export const isCompilerWarm = (): boolean => idle !== undefined;

/** clang in a frame of its own. One check uses it at a time. */
export class Compiler implements Clang {
  private readonly end = new AbortController();
  private port?: MessagePort;
  private busy = false;
  /** It takes one request at a time. */
  private latest: Promise<unknown> = Promise.resolve();

  /** It is this caller's until the signal ends. */
  static async take(fetchArchive: () => Promise<ArrayBuffer>, signal: AbortSignal): Promise<Compiler> {
    signal.throwIfAborted();
    clearTimeout(idle?.timer);
    const compiler = idle?.compiler ?? new Compiler();
    idle = undefined;
    signal.addEventListener("abort", () => compiler.release());
    if (!compiler.port) await compiler.start(await fetchArchive());
    return compiler;
  }

  compile(source: string, flags: string[]): ReturnType<Clang["compile"]> {
    return this.ask(["compile", source, flags]);
  }

  symbolize(program: Uint8Array, addresses: number[]): Promise<string> {
    return this.ask(["symbolize", program, addresses]);
  }

  private async start(archive: ArrayBuffer): Promise<void> {
    const glue = new TextDecoder().decode(unpack(archive)["glue.js"]);
    const script = `function minopsGlue() {${glue}\nreturn minopsRuntime}\n${worker}`;
    this.port = await new Frame(this.end.signal).start("compiler", script);
    await this.ask(["start", archive], [archive]);
  }

  private ask<Reply>(request: CompilerRequest, transfer: Transferable[] = []): Promise<Reply> {
    const replied = this.latest.then(() => this.send<Reply>(request, transfer));
    this.latest = replied.catch(() => {});
    return replied;
  }

  /** After a failure it stays busy, so it is not kept. */
  private send<Reply>(request: CompilerRequest, transfer: Transferable[]): Promise<Reply> {
    const port = this.port as MessagePort;
    this.busy = true;
    const replied = new Promise<Reply>((resolve, reject) => {
      port.onmessage = ({ data: { value, error } }) => {
        this.busy = error !== undefined;
        if (this.busy) reject(new Unusable({ verdict: "undecided", obstacle: "memory", message: error }));
        else resolve(value);
      };
    });
    port.postMessage(request, transfer);
    return unlessEnded(this.end.signal, replied);
  }

  private release(): void {
    const close = (): void => {
      if (idle?.compiler === this) idle = undefined;
      this.port?.close();
      this.end.abort();
    };
    if (this.busy || !this.port || idle) close();
    else idle = { compiler: this, timer: setTimeout(close, KEPT_MS) };
  }
}
