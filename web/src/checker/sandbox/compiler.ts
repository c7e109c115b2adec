// The page's side of a compiler that has a frame of its own. It never runs what it compiles, so a time-out spares it.

import { unpack } from "../../load/archive.ts";
import { Unusable } from "../model.ts";
import { Frame } from "./frame.ts";
import type { CompilerReply, CompilerRequest } from "./protocol.ts";
import { unlessEnded } from "./signals.ts";

/** A compiler that has run is several times as quick, but holds much memory. */
const KEPT_MS = 5 * 60_000;

type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;

/** `Api` is what its worker gives to `serveCompiler`. One check uses it at a time. */
export class Compiler<Api extends Methods<Api>> {
  requests = 0;
  private readonly end = new AbortController();
  private port?: MessagePort;
  private busy = false;
  /** It takes one request at a time. */
  private latest: Promise<unknown> = Promise.resolve();

  get isReusable(): boolean {
    return !this.busy && !!this.port;
  }

  /** The worker takes the archive over. */
  async start(worker: string, archive: ArrayBuffer): Promise<void> {
    const glue = new TextDecoder().decode(unpack(archive)["glue.js"]);
    const script = `function minopsGlue() {${glue}\nreturn minopsRuntime}\n${worker}`;
    this.port = await new Frame(this.end.signal).start("compiler", script);
    await this.send({ archive }, [archive]);
  }

  ask<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    this.requests++;
    const replied = this.latest.then(() => this.send({ name, args }, []));
    this.latest = replied.catch(() => {});
    return replied as Promise<Awaited<ReturnType<Api[Name]>>>;
  }

  close(): void {
    this.port?.close();
    this.end.abort();
  }

  /** After a failure it stays busy, so it is not kept. */
  private send(request: CompilerRequest, transfer: Transferable[]): Promise<unknown> {
    const port = this.port as MessagePort;
    this.busy = true;
    const replied = new Promise((resolve, reject) => {
      port.onmessage = ({ data: { value, error } }: MessageEvent<CompilerReply>) => {
        this.busy = error !== undefined;
        if (error?.startsWith("EvalError")) reject(new Unusable({ verdict: "undecided", obstacle: "policy" }));
        else if (this.busy) reject(new Unusable({ verdict: "undecided", obstacle: "memory", message: error }));
        else resolve(value);
      };
    });
    port.postMessage(request, transfer);
    return unlessEnded(this.end.signal, replied);
  }
}

/** Lends out the compilers of one language, and keeps one warm between checks. */
export class CompilerLender<Api extends Methods<Api>> {
  private idle?: { compiler: Compiler<Api>; timer: ReturnType<typeof setTimeout>; starting?: Promise<void> };

  /** One that never frees all of its memory is replaced between checks, once it has had `mostRequests`. */
  constructor(
    private readonly worker: string,
    private readonly mostRequests = Infinity,
  ) {}

  get isWarm(): boolean {
    return this.idle !== undefined;
  }

  /** It is this caller's until the signal ends. With `mostRequests`, `fetchArchive` must work after that too. */
  async take(fetchArchive: () => Promise<ArrayBuffer>, signal: AbortSignal): Promise<Compiler<Api>> {
    signal.throwIfAborted();
    const { compiler = new Compiler<Api>(), timer, starting } = this.idle ?? {};
    clearTimeout(timer);
    this.idle = undefined;
    signal.addEventListener("abort", () => this.release(compiler, fetchArchive));
    await starting;
    if (!compiler.isReusable) await compiler.start(this.worker, await fetchArchive());
    return compiler;
  }

  private release(compiler: Compiler<Api>, fetchArchive: () => Promise<ArrayBuffer>): void {
    if (!compiler.isReusable || this.idle) compiler.close();
    else if (compiler.requests < this.mostRequests) this.keep(compiler);
    else this.replace(compiler, fetchArchive);
  }

  private replace(compiler: Compiler<Api>, fetchArchive: () => Promise<ArrayBuffer>): void {
    compiler.close();
    const successor = new Compiler<Api>();
    const starting = fetchArchive().then((archive) => successor.start(this.worker, archive));
    this.keep(successor, starting);
    starting.catch(() => this.drop(successor));
  }

  private keep(compiler: Compiler<Api>, starting?: Promise<void>): void {
    this.idle = { compiler, starting, timer: setTimeout(() => this.drop(compiler), KEPT_MS) };
  }

  private drop(compiler: Compiler<Api>): void {
    if (this.idle?.compiler === compiler) this.idle = undefined;
    compiler.close();
  }
}
