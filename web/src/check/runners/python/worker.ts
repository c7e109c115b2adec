import { answerFetchFrom, hideWorkerPowers, serve } from "../../run/serve.ts";
import { type Finding, NO_SOLUTION, type Outcome } from "../../run/types.ts";
import type { PythonRuntime } from "../runtime-types.ts";
import counters from "./counters.py?text";
import harness from "./harness.py?text";
import loading from "./loading.py?text";

declare const minopsRuntime: PythonRuntime;

/** Far more than a sound solution needs, and little enough for the tab to survive. */
const MOST_MEMORY = 1.5 * 2 ** 30;

/** What harness.py offers. Each reply is JSON. */
interface Harness {
  load(source: string, limits: string): string;
  call(x: number, y: number, n: number): string;
}

function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + 65536 * pages > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** Python's own errors arrive as replies. What is thrown has ended the interpreter, as running out of native stack does. */
function reply<T>(ask: () => string): T | Outcome {
  try {
    return JSON.parse(ask());
  } catch (error) {
    return { verdict: "undecided", obstacle: "stack", message: String(error).slice(0, 200) };
  }
}

serve<string>(async (files, services) => {
  answerFetchFrom(files);
  capMemory();
  const pyodide = await minopsRuntime.start(files);
  hideWorkerPowers();
  console.error = console.warn = () => {};
  const connect = pyodide.runPython([loading, counters, harness, "Harness"].join("\n")) as (
    print: (text: string) => boolean,
    counted: (json: string) => void,
  ) => Harness;
  const { load, call } = connect(services.print, (json) => services.counted(JSON.parse(json)));

  return (source, limits) => {
    const finding = reply<Finding | "ready" | "missing">(() => load(source, JSON.stringify(limits)));
    if (finding !== "ready") return finding === "missing" ? NO_SOLUTION : finding;
    return (x, y, n) => {
      const outcome = reply<Outcome>(() => call(x, y, n));
      // JSON has no infinity.
      return outcome.gotText === "inf" ? { ...outcome, got: Infinity } : outcome;
    };
  };
});
