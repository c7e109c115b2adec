import { NO_SOLUTION, ourException, PARTS, TOO_LONG, type Undecided, type Unusable } from "../../report/index.ts";
import type { Recorder } from "../../sandbox/recorder.ts";
import { answerFetchFrom, type Solution, serve } from "../../sandbox/serve.ts";
import harness from "./harness/__init__.py?text";
import counters from "./harness/counters.py?text";
import loading from "./harness/loading.py?text";
import showing from "./harness/showing.py?text";
import versions from "./harness/versions.py?text";
import watching from "./harness/watching.py?text";
import type { PythonRuntime } from "./runtime.ts";

declare const minopsRuntime: PythonRuntime;

const MODULES = { __init__: harness, counters, loading, showing, versions, watching };
/** Far more than a sound solution needs, and little enough for the tab to survive. */
const MOST_MEMORY = 1.5 * 2 ** 30;

/** What the harness offers. Each reply is JSON. */
interface Harness {
  parse(source: string): void;
  load(source: string, limits: string, isVariant: boolean, hasTrials: boolean): string;
  call(x: number, y: number, n: number, fuel: number, watch: string): string;
  work(): string;
}

/** The recorder as harness/watching.py knows it. Lists cross as JSON. */
function recorderFor(recorder: Recorder): object {
  return {
    step(line: number, depth: number, enters: boolean): string {
      if (enters) recorder.enter(depth);
      else recorder.leave(depth);
      try {
        return recorder.step(line) ? "variables" : recorder.isSkipping ? "skipped" : "kept";
      } catch {
        return "halted";
      }
    },
    last(line: number, depth: number): void {
      recorder.enter(depth);
      recorder.keepAsLast(line);
    },
    variables(json: string): void {
      for (const [name, value] of JSON.parse(json)) recorder.variable(name, value);
    },
    see(json: string): void {
      for (const [id, value, isMember] of JSON.parse(json)) recorder.see(id, value ?? Number.NaN, isMember);
    },
    indexes: (name: string, size: number) => JSON.stringify(recorder.indexes(name, size)),
  };
}

function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + 65536 * pages > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** Python's own errors arrive as replies. What is thrown has ended the interpreter, as a full native stack does. */
function reply<T>(ask: () => string): T | Undecided {
  try {
    return JSON.parse(ask());
  } catch (error) {
    return ourException(error);
  }
}

serve<{ sources: string[]; hasTrials?: boolean }>(async (files, services) => {
  answerFetchFrom(files);
  capMemory();
  const pyodide = await minopsRuntime.start(files);
  // Python can reach these. They could flood the frame, outlive the clock or end the worker unseen.
  for (const name of ["postMessage", "Worker", "close"]) Reflect.set(globalThis, name, undefined);
  console.error = console.warn = () => {};
  // The working folder is on Python's path.
  pyodide.FS.mkdir("minops_harness");
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`minops_harness/${name}.py`, text);
  const connect = pyodide.runPython("from minops_harness import Harness\nHarness") as (
    print: (text: string) => boolean,
    counted: (json: string) => void,
    noted: (json: string) => void,
    recorder: object,
  ) => Harness;
  const { parse, load, call, work } = connect(
    services.print,
    (json) => services.counters.reached(JSON.parse(json)),
    (json) => services.note(JSON.parse(json)),
    recorderFor(services.recorder),
  );

  return ({ sources, hasTrials = false }, limits, { variant, fuel = -1 }) => {
    const source = sources[variant ?? 0];
    try {
      parse(source);
    } catch {
      return TOO_LONG;
    }
    const judgement = reply<Unusable["judgement"] | "ready" | "missing">(() =>
      load(source, JSON.stringify(limits), variant !== undefined, hasTrials),
    );
    if (judgement !== "ready") return judgement === "missing" ? NO_SOLUTION : judgement;
    return (x, y, n) => {
      const { flip, values } = services.recorder.watch ?? {};
      const wanted = values
        ? JSON.stringify([flip ? [flip.site * PARTS, ...flip.turns] : [-1, 0, 0], values.length])
        : "";
      const outcome = reply<ReturnType<Solution>>(() => call(x, y, n, fuel, wanted));
      if (!outcome.verdict && limits.some(({ drains }) => !drains)) services.counters.work = JSON.parse(work());
      // JSON has no infinity.
      return !outcome.verdict && outcome.gotText === "inf" ? { ...outcome, got: Infinity } : outcome;
    };
  };
});
