// The page's side of a compiler that has a frame of its own. It never runs what it compiles, so a time-out spares it.

import { unpack } from "../../load/archive.ts";
import { FULL_STACK, ourException, TOO_LONG, Unusable } from "../report/index.ts";
import { Frame } from "./frame.ts";
import type { CompilerReply, CompilerRequest } from "./protocol.ts";
import { unlessEnded } from "./signals.ts";

/** A compiler that has run is several times as quick, but holds much memory. */
const KEPT_MS = 5 * 60_000;

type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;
type FetchArchive = () => Promise<ArrayBuffer>;

const running = new Set<{ stop(): void }>();

/** A program that fills the memory ends its process, which the compilers may share. Each starts again when asked. */
export function stopCompilers(): void {
  for (const compiler of running) compiler.stop();
}

/** `Api` is what its worker gives to `serveCompiler`. One check uses it at a time. */
export class Compiler<Api extends Methods<Api>> {
  /** Since its worker started. */
  requests = 0;
  /** It is starting or compiling, or has failed. */
  isBusy = false;
  private isClosed = false;
  private worker?: { end: AbortController; port: Promise<MessagePort> };
  /** It takes one request at a time. */
  private latest: Promise<unknown> = Promise.resolve();

  /** The worker takes over each archive that it is given. */
  constructor(
    private readonly script: string,
    public fetchArchive: FetchArchive,
  ) {}

  /** Starts its worker, unless it has one. */
  started(): Promise<MessagePort> {
    if (this.isClosed) throw new DOMException("The compiler is closed.", "AbortError");
    const end = this.worker?.end ?? new AbortController();
    this.worker ??= { end, port: this.start(end.signal) };
    return this.worker.port;
  }

  ask<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    const replied = this.latest.then(async () => {
      const [port, { signal }] = [this.started(), this.worker?.end as AbortController];
      this.requests++;
      return this.send(await port, signal, { name, args });
    });
    this.latest = replied.catch(() => {});
    return replied as Promise<Awaited<ReturnType<Api[Name]>>>;
  }

  stop(): void {
    running.delete(this);
    this.worker?.end.abort(this.isClosed ? undefined : new Unusable({ verdict: "undecided", obstacle: "memory" }));
    [this.worker, this.requests, this.isBusy] = [undefined, 0, false];
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private async start(signal: AbortSignal): Promise<MessagePort> {
    running.add(this);
    this.isBusy = true;
    const archive = await this.fetchArchive();
    const glue = new TextDecoder().decode(unpack(archive)["glue.js"]);
    const script = `function minopsGlue() {${glue}\nreturn minopsRuntime}\n${this.script}`;
    const port = await new Frame(signal).start("compiler", script);
    signal.addEventListener("abort", () => port.close());
    await this.send(port, signal, { archive });
    return port;
  }

  private send(port: MessagePort, signal: AbortSignal, request: CompilerRequest): Promise<unknown> {
    this.isBusy = true;
    const replied = new Promise((resolve, reject) => {
      port.onmessage = ({ data: { value, error } }: MessageEvent<CompilerReply>) => {
        this.isBusy = error !== undefined;
        if (error?.startsWith("EvalError")) reject(new Unusable({ verdict: "undecided", obstacle: "policy" }));
        else if (FULL_STACK.test(error ?? "")) reject(new Unusable(TOO_LONG));
        else if (this.isBusy) reject(new Unusable(ourException(error)));
        else resolve(value);
      };
    });
    port.postMessage(request, "archive" in request ? [request.archive] : []);
    return unlessEnded(signal, replied);
  }
}

/** Lends out the compilers of one language, and keeps one warm between checks. */
export class CompilerLender<Api extends Methods<Api>> {
  private idle?: { compiler: Compiler<Api>; timer: ReturnType<typeof setTimeout> };

  /** One that never frees all of its memory starts anew between checks, once it has had `mostRequests`. */
  constructor(
    private readonly script: string,
    private readonly mostRequests = Infinity,
  ) {}

  get isWarm(): boolean {
    return this.idle !== undefined;
  }

  /** It is this caller's until the signal ends. With `mostRequests`, `fetchArchive` must work after that too. */
  async take(fetchArchive: FetchArchive, signal: AbortSignal): Promise<Compiler<Api>> {
    signal.throwIfAborted();
    const { compiler = new Compiler<Api>(this.script, fetchArchive), timer } = this.idle ?? {};
    clearTimeout(timer);
    this.idle = undefined;
    compiler.fetchArchive = fetchArchive;
    signal.addEventListener("abort", () => (compiler.isBusy || this.idle ? compiler.close() : this.keep(compiler)));
    await compiler.started();
    return compiler;
  }

  private keep(compiler: Compiler<Api>): void {
    const drop = (): void => {
      if (this.idle?.compiler !== compiler) return;
      this.idle = undefined;
      compiler.close();
    };
    this.idle = { compiler, timer: setTimeout(drop, KEPT_MS) };
    if (compiler.requests < this.mostRequests) return;
    compiler.stop();
    compiler.started().catch(drop);
  }
}
