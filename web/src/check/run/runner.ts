import type { Limit, TestCase } from "../../engine/methods.ts";
import type { KnownLanguage } from "../source/language.ts";
import { type Site, sitesOf, withCounters } from "../syntax/habits.ts";
import { Syntax } from "../syntax/tree.ts";
import { Pace } from "./pace.ts";
import { Sandbox, SandboxBlocked, ScriptRejected, unlessEnded, within } from "./sandbox.ts";
import {
  type Batch,
  type Counter,
  type Outcome,
  type PageMessage,
  type Trial,
  Unusable,
  type WorkerMessage,
} from "./types.ts";

/** All that differs between languages. */
export interface Toolchain {
  readonly language: KnownLanguage;
  /** Its name and version. */
  readonly runtime: string;
  /** How long one call may take, by the clock of pace.ts. */
  readonly patience: number;
  /** A sound solution, and how many times its time on the widest input a call may take at least. */
  readonly reference?: { source: string; times: number };
  /** Keeps every line's number. Throws Unusable. */
  compile(source: string, signal: AbortSignal): Promise<Program>;
}

export interface Program {
  /** The worker's script. A worker that has the same one is reused. */
  script: string;
  archive?: ArrayBuffer;
  code?: unknown;
  /** Completes what the worker said of a call that failed. */
  explain?(trial: Trial, signal: AbortSignal): Promise<Trial>;
}

export interface Patience {
  /** The share of the language's limit that one call gets. */
  patience?: number;
  onTrial?(trial: Trial): void;
}

/**
 * Taking from the front of a long array moves all the rest on the judge, but some browsers are quick
 * at it. So it is counted, not timed, from the length at which V8 starts to move; docs/measurements.md has the rates.
 */
const MOVES: Limit = { habit: "shift", times: 0, elements: 1e10, repeats: 0 };
const LONG_ARRAY = 16_384;
const LONG_LIST = 64;
const WIDEST: TestCase = [1, 1_000_000, 1, 19];

const counterFor = ({ habit, ...limit }: Limit): Counter => ({
  ...limit,
  shortest: habit === "shift" ? LONG_ARRAY : LONG_LIST,
});

/** Runs programs of one language, one at a time, until the signal ends. */
export class Runner {
  /** What the latest batch printed. */
  output = "";
  /** The toolchain's limit, raised where its reference proved slow on this device. */
  private patience: number;
  private calibrated = false;
  /** Of the latest call that returned. */
  private lastElapsed = 0;
  private prepared!: { program: Program; sites: Site[]; counters: Counter[] };
  private home?: { end: AbortController; sandbox: Sandbox; pace: Pace };
  private worker?: { script: string; port: MessagePort };

  constructor(
    readonly toolchain: Toolchain,
    readonly signal: AbortSignal,
  ) {
    this.patience = toolchain.patience;
    signal.addEventListener("abort", () => this.worker?.port.close());
  }

  /** A call of this program ends as slow when one of its lines reaches one of the limits. Throws Unusable. */
  async prepare(source: string, limits: Limit[] = [MOVES]): Promise<void> {
    const { toolchain, signal } = this;
    const habits = limits.map(({ habit }) => habit);
    const sites = sitesOf(new Syntax(toolchain.language, source), habits);
    const counters = sites.map(({ habit }) => counterFor(limits[habits.indexOf(habit)]));
    const counted = toolchain.compile(withCounters(source, sites), signal).catch((error: unknown) => {
      // The error may be of our making, and if not, its message should show the learner's own text.
      if (sites.length > 0 && error instanceof Unusable) return toolchain.compile(source, signal);
      throw error;
    });
    this.prepared = { program: await unlessEnded(signal, counted), sites, counters };
  }

  /** Ends the worker, and whatever it is doing. */
  reset(): void {
    this.worker?.port.close();
    this.worker = undefined;
    this.home?.sandbox.stop("program");
  }

  /** Stops at the first call that does not pass, unless the batch says otherwise. Throws Unusable. */
  async run(batch: Batch, options: Patience = {}): Promise<Trial[]> {
    if (batch.cases.length === 0) return [];
    const trials = await this.converse(await this.start(), batch, options);
    if (trials.at(-1)?.verdict === "slow" || trials.at(-1)?.verdict === "undecided") this.reset();
    return trials;
  }

  /** Adds what costs too much to find for every call, such as a line in compiled code. */
  async explain(trial: Trial): Promise<Trial> {
    return unlessEnded(this.signal, Promise.resolve(this.prepared.program.explain?.(trial, this.signal) ?? trial));
  }

  /** Times the reference solution in this runtime, once. Returns true if calls now get more time. */
  async calibrate(): Promise<boolean> {
    const { prepared, toolchain } = this;
    if (this.calibrated || !toolchain.reference) return false;
    this.calibrated = true;
    await this.prepare(toolchain.reference.source, []);
    await this.run({ cases: [WIDEST] }, { patience: Infinity });
    this.prepared = prepared;
    this.patience = Math.max(this.patience, toolchain.reference.times * this.lastElapsed);
    return this.patience > toolchain.patience;
  }

  private async start(): Promise<MessagePort> {
    const { script, archive } = this.prepared.program;
    if (this.worker?.script === script) return this.worker.port;
    this.reset();
    if (!this.home) {
      const end = within(this.signal);
      const sandbox = new Sandbox(end.signal);
      this.home = { end, sandbox, pace: new Pace(sandbox) };
    }
    const port = await this.home.sandbox.start("program", script).catch((error: unknown) => {
      // Only JavaScript is part of its worker's script.
      if (!(error instanceof ScriptRejected) || this.toolchain.language !== "javascript") throw error;
      throw new Unusable({
        verdict: "invalid",
        invalid: "syntax",
        message: error.message.replace(/^Uncaught /, ""),
        line: error.line,
      });
    });
    this.worker = { script, port };
    const started = new Promise<void>((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<WorkerMessage>) =>
        data.type === "broken" ? reject(new SandboxBlocked(data.message)) : resolve();
    });
    port.postMessage({ type: "start", archive } satisfies PageMessage);
    await unlessEnded(this.signal, started);
    return port;
  }

  private converse(port: MessagePort, batch: Batch, { patience = 1, onTrial }: Patience): Promise<Trial[]> {
    const { program, sites, counters } = this.prepared;
    const { pace, end } = this.home as NonNullable<Runner["home"]>;
    const trials: Trial[] = [];
    this.output = "";
    const finished = new Promise<Trial[]>((resolve, reject) => {
      let [since, loading] = [0, false];
      const endWith = (outcome: Outcome): void => {
        port.onmessage = null;
        const testCase = batch.cases[trials.length];
        resolve(testCase ? [...trials, { ...outcome, testCase, loading, ms: performance.now() - since }] : trials);
      };
      const died = (): void => {
        end.abort();
        this.home = this.worker = undefined;
        endWith({ verdict: "crash", error: "memory", message: "It used up the memory, and the browser ended it." });
      };
      const watch = (): void => {
        since = performance.now();
        pace.watch(patience * this.patience, () => endWith({ verdict: "slow" }), died);
      };
      port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        switch (data.type) {
          case "output":
            this.output += data.text;
            return;
          case "counted": {
            const { habit, line } = sites[data.count.site];
            return endWith({ verdict: "slow", count: { ...data.count, habit, line } });
          }
          case "unusable":
            return reject(new Unusable(data.finding));
          case "broken":
            return endWith({ verdict: "undecided", obstacle: "module", message: data.message });
          case "done":
            return resolve(trials);
          case "trial":
            this.lastElapsed = pace.elapsed;
            trials.push(data.trial);
            onTrial?.(data.trial);
        }
        loading = data.type === "loading";
        watch();
      };
      watch();
      port.postMessage({ type: "run", program: program.code, counters, batch } satisfies PageMessage);
    });
    return unlessEnded(this.signal, finished).finally(() => pace.stop());
  }
}
